package dev.colonnade.examples.survivors.sprite;

import com.badlogic.gdx.math.MathUtils;

/** An outline that points along x and fits the unit circle. */
public enum Shape {
  SHIP(1.2f, 0, -0.8f, 0.9f, -0.35f, 0, -0.8f, -0.9f),
  TRIANGLE(1.25f, 0, -0.85f, 0.8f, -0.85f, -0.8f),
  NEEDLE(1.3f, 0, -0.3f, 0.5f, -1, 0, -0.3f, -0.5f),
  DIAMOND(createPolygon(4, 1.1f, 0.75f)),
  HEXAGON(createPolygon(6, 1, 1)),
  STAR(createPolygon(8, 1.15f, 0.42f)),
  COG(createPolygon(16, 1.05f, 0.8f)),
  CANNON(
      1.3f, 0.25f, 0.4f, 0.25f, 0, 0.8f, -0.8f, 0.5f, -0.8f, -0.5f, 0, -0.8f, 0.4f, -0.25f, 1.3f,
      -0.25f),
  RING,
  GLOW;

  @SuppressWarnings("ImmutableEnumChecker") // getOutline returns a copy.
  private final float[] outline;

  Shape(float... outline) {
    this.outline = outline;
  }

  /** Returns the interleaved x and y of the vertices, or an empty array for a round shape. */
  public float[] getOutline() {
    return outline.clone();
  }

  private static float[] createPolygon(int vertexCount, float evenRadius, float oddRadius) {
    float[] outline = new float[vertexCount * 2];
    for (int vertex = 0; vertex < vertexCount; vertex++) {
      float radius = vertex % 2 == 0 ? evenRadius : oddRadius;
      outline[vertex * 2] = radius * MathUtils.cos(MathUtils.PI2 * vertex / vertexCount);
      outline[vertex * 2 + 1] = radius * MathUtils.sin(MathUtils.PI2 * vertex / vertexCount);
    }
    return outline;
  }
}
