package dev.colonnade.examples.survivors.render;

import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.math.Affine2;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.ScreenUtils;
import com.badlogic.gdx.utils.viewport.ExtendViewport;
import com.badlogic.gdx.utils.viewport.Viewport;
import dev.colonnade.examples.survivors.sprite.Shape;

/** Draws shapes, bars and text in one batch, in the world's coordinates or the screen's. */
public final class Canvas implements Disposable {
  public static final int WIDTH = 1280;
  public static final int HEIGHT = 720;

  private static final int SPRITES_PER_DRAW_CALL = 8191;

  private final Atlas atlas = new Atlas();
  private final SpriteBatch batch = new SpriteBatch(SPRITES_PER_DRAW_CALL);
  private final OrthographicCamera camera = new OrthographicCamera();
  private final Viewport viewport = new ExtendViewport(WIDTH, HEIGHT, camera);
  private final Affine2 transform = new Affine2();

  public Canvas() {
    batch.setBlendFunction(GL20.GL_ONE, GL20.GL_ONE_MINUS_SRC_ALPHA);
  }

  public void resize(int width, int height) {
    viewport.update(width, height);
  }

  /** Clears the screen, runs {@code drawCommands} and flushes the batch. */
  public void renderFrame(Runnable drawCommands) {
    ScreenUtils.clear(0.02f, 0.024f, 0.06f, 1);
    batch.begin();
    drawCommands.run();
    batch.end();
  }

  /**
   * Centres the camera on ({@code x}, {@code y}), with {@code zoom} world units per screen unit.
   */
  void setCamera(float x, float y, float zoom) {
    camera.position.set(x, y, 0);
    camera.zoom = zoom;
    camera.update();
    batch.setProjectionMatrix(camera.combined);
  }

  /** Puts the origin at the bottom left of the screen. */
  void useScreenCoordinates() {
    setCamera(viewport.getWorldWidth() / 2, viewport.getWorldHeight() / 2, 1);
  }

  float getZoom() {
    return camera.zoom;
  }

  float getLeft() {
    return camera.position.x - getWidth() / 2;
  }

  float getBottom() {
    return camera.position.y - getHeight() / 2;
  }

  float getWidth() {
    return viewport.getWorldWidth() * camera.zoom;
  }

  float getHeight() {
    return viewport.getWorldHeight() * camera.zoom;
  }

  /**
   * Returns whether a shape of {@code radius} at ({@code x}, {@code y}) may intersect the viewport.
   */
  boolean isVisible(float x, float y, float radius) {
    float extent = radius * Atlas.SHAPE_EXTENT;
    return Math.abs(x - camera.position.x) < getWidth() / 2 + extent
        && Math.abs(y - camera.position.y) < getHeight() / 2 + extent;
  }

  /** Sets the colour of subsequent draw calls. */
  Canvas setColor(int rgb, float opacity) {
    float scale = opacity / 255;
    batch.setColor((rgb >> 16) * scale, (rgb >> 8 & 255) * scale, (rgb & 255) * scale, opacity);
    return this;
  }

  /**
   * Draws {@code shape} centred on ({@code x}, {@code y}), rotated to the unit vector ({@code
   * directionX}, {@code directionY}).
   */
  void drawShape(Shape shape, float x, float y, float radius, float directionX, float directionY) {
    float width = 2 * radius * Atlas.SHAPE_EXTENT;
    transform.m00 = directionX * width;
    transform.m10 = directionY * width;
    transform.m01 = -transform.m10;
    transform.m11 = transform.m00;
    transform.m02 = x - (transform.m00 + transform.m01) / 2;
    transform.m12 = y - (transform.m10 + transform.m11) / 2;
    batch.draw(atlas.shapes.get(shape), 1, 1, transform);
  }

  void drawRectangle(float left, float bottom, float width, float height) {
    batch.draw(atlas.solid, left, bottom, width, height);
  }

  /** Draws a progress bar, filled from the left to {@code fraction}. */
  void drawBar(int rgb, float left, float bottom, float width, float height, float fraction) {
    setColor(0x1c2340, 0.85f).drawRectangle(left, bottom, width, height);
    setColor(rgb, 1).drawRectangle(left, bottom, width * MathUtils.clamp(fraction, 0, 1), height);
  }

  /**
   * Draws capitals, digits and some punctuation.
   *
   * @param anchor the alignment at {@code x}: 0 for left, 0.5 for centre, 1 for right
   */
  void drawText(String text, float x, float baseline, float height, float anchor) {
    float extent = Atlas.GLYPH_EXTENT * height / 6;
    float firstGlyphX = x + height / 3 - anchor * (text.length() - 1 / 3f) * height;
    for (int index = 0; index < text.length(); index++) {
      TextureRegion glyph = atlas.glyphs.get(text.charAt(index));
      if (glyph != null) {
        batch.draw(
            glyph,
            firstGlyphX + index * height - extent,
            baseline + height / 2 - extent,
            2 * extent,
            2 * extent);
      }
    }
  }

  @Override
  public void dispose() {
    batch.dispose();
    atlas.dispose();
  }
}
