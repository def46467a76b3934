package dev.colonnade.benchmarks.workload;

/** Hashes of entity state. A world's checksum is their sum, so it is independent of row order. */
public final class Digest {
  private Digest() {}

  /** Hashes one entity's fields; any float, int or char converts without loss. */
  public static long hashFields(double... fields) {
    long hash = 1;
    for (double field : fields) {
      hash = (hash ^ Double.doubleToLongBits(field)) * 0x9E3779B97F4A7C15L;
      hash ^= hash >>> 29;
    }
    return hash;
  }

  /**
   * Mixes a position into the order-dependent hash {@code total}. Cheap enough for a timed loop.
   */
  public static int accumulatePosition(int total, float x, float y) {
    return Integer.rotateLeft(total, 1) + (Float.floatToRawIntBits(x) ^ Float.floatToRawIntBits(y));
  }
}
