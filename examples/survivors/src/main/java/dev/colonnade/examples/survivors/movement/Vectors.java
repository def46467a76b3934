package dev.colonnade.examples.survivors.movement;

import com.badlogic.gdx.math.Vector2;

/** Arithmetic on vectors given as two floats. */
public final class Vectors {
  private Vectors() {}

  /**
   * Returns the factor that scales ({@code x}, {@code y}) to {@code length}. It is finite for the
   * zero vector.
   */
  public static float computeScale(float length, float x, float y) {
    return length / (float) Math.sqrt(x * x + y * y + 1e-9f);
  }

  public static float computeDistance(PositionView from, PositionView to) {
    return Vector2.dst(from.x(), from.y(), to.x(), to.y());
  }
}
