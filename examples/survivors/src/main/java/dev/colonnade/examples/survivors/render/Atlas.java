package dev.colonnade.examples.survivors.render;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.Texture.TextureFilter;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.math.Intersector;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.Disposable;
import dev.colonnade.examples.survivors.sprite.Shape;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;

/**
 * A texture atlas of all shapes and glyphs, rasterised at start-up. Alpha is premultiplied and a
 * glow has brightness with zero alpha, so opaque and additive sprites share a batch.
 */
final class Atlas implements Disposable {
  /** Half the width of a shape's cell, in radii, including the padding for its glow. */
  static final float SHAPE_EXTENT = 2;

  /** Half the width of a glyph's cell, in glyph grid units. */
  static final float GLYPH_EXTENT = 5;

  /** The scale of the dimmer outline that is drawn inside each shape. */
  private static final float INNER_OUTLINE_SCALE = 0.4f;

  private static final int CELL_SIZE = 128;
  private static final int CELLS_PER_ROW = 8;

  /** Writes the brightness and alpha at a point to {@code result.x} and {@code result.y}. */
  private interface Sampler {
    void sample(float x, float y, Vector2 result);
  }

  final Map<Shape, TextureRegion> shapes = new EnumMap<>(Shape.class);
  final Map<Character, TextureRegion> glyphs = new HashMap<>();
  final TextureRegion solid;

  private final Pixmap pixels =
      new Pixmap(CELL_SIZE * CELLS_PER_ROW, CELL_SIZE * CELLS_PER_ROW, Pixmap.Format.RGBA8888);
  private final Texture texture = new Texture(pixels, true);
  private int cellCount;

  Atlas() {
    pixels.setBlending(Pixmap.Blending.None);
    for (Shape shape : Shape.values()) {
      shapes.put(shape, rasterizeCell(SHAPE_EXTENT, createSampler(shape)));
    }
    for (Glyph glyph : Glyph.parseFont()) {
      glyphs.put(glyph.character(), rasterizeCell(GLYPH_EXTENT, createSampler(glyph)));
    }
    solid = rasterizeCell(1, (x, y, result) -> result.set(1, 1));
    solid.setRegion(solid.getRegionX() + CELL_SIZE / 2, solid.getRegionY() + CELL_SIZE / 2, 1, 1);
    texture.load(texture.getTextureData());
    texture.setFilter(TextureFilter.MipMapLinearNearest, TextureFilter.Linear);
  }

  private TextureRegion rasterizeCell(float extent, Sampler sampler) {
    int left = cellCount % CELLS_PER_ROW * CELL_SIZE;
    int top = cellCount / CELLS_PER_ROW * CELL_SIZE;
    cellCount++;
    Vector2 texel = new Vector2();
    for (int row = 0; row < CELL_SIZE; row++) {
      for (int column = 0; column < CELL_SIZE; column++) {
        sampler.sample(
            extent * ((2f * column + 1) / CELL_SIZE - 1),
            extent * (1 - (2f * row + 1) / CELL_SIZE),
            texel);
        float brightness = Math.min(1, texel.x);
        pixels.drawPixel(
            left + column, top + row, Color.rgba8888(brightness, brightness, brightness, texel.y));
      }
    }
    return new TextureRegion(texture, left, top, CELL_SIZE, CELL_SIZE);
  }

  private static Sampler createSampler(Shape shape) {
    if (shape == Shape.GLOW) {
      return (x, y, result) -> result.set(1.6f * computeFalloff(Vector2.len(x, y), 0.75f), 0);
    }
    if (shape == Shape.RING) {
      return (x, y, result) -> {
        float signedDistance = Vector2.len(x, y) - 1;
        result.set(
            signedDistance > 0
                ? computeFalloff(signedDistance, 0.05f)
                : 0.7f * computeFalloff(signedDistance, 0.05f)
                    + 0.3f * computeFalloff(signedDistance, 0.35f),
            0);
      };
    }
    float[] outline = shape.getOutline();
    float[] closedPath = Arrays.copyOf(outline, outline.length + 2);
    System.arraycopy(outline, 0, closedPath, outline.length, 2);
    return (x, y, result) -> {
      float distance = computeDistanceToPath(closedPath, x, y);
      float coverage = computeCoverage(distance, 0.09f);
      float glow = 0.3f * computeFalloff(distance, 0.42f);
      boolean inside = Intersector.isPointInPolygon(outline, 0, outline.length, x, y);
      float innerCoverage =
          0.55f
              * computeCoverage(
                  computeDistanceToPath(
                          closedPath, x / INNER_OUTLINE_SCALE, y / INNER_OUTLINE_SCALE)
                      * INNER_OUTLINE_SCALE,
                  0.05f);
      result.set(coverage + glow + (inside ? 0.1f + innerCoverage : 0), inside ? 0.9f : coverage);
    };
  }

  private static Sampler createSampler(Glyph glyph) {
    return (x, y, result) -> {
      float distance = Float.MAX_VALUE;
      for (float[] stroke : glyph.strokes()) {
        distance = Math.min(distance, computeDistanceToPath(stroke, x + 2, y + 3));
      }
      float coverage = computeCoverage(distance, 0.42f);
      result.set(coverage, coverage);
    };
  }

  private static float computeDistanceToPath(float[] path, float x, float y) {
    float minDistance = Float.MAX_VALUE;
    for (int index = 0; index + 3 < path.length; index += 2) {
      minDistance =
          Math.min(
              minDistance,
              Intersector.distanceSegmentPoint(
                  path[index], path[index + 1], path[index + 2], path[index + 3], x, y));
    }
    return minDistance;
  }

  private static float computeCoverage(float distance, float halfWidth) {
    return MathUtils.clamp(3 - 2.5f * distance / halfWidth, 0, 1);
  }

  private static float computeFalloff(float distance, float width) {
    return (float) Math.exp(-distance * distance / (width * width));
  }

  @Override
  public void dispose() {
    texture.dispose();
    pixels.dispose();
  }
}
