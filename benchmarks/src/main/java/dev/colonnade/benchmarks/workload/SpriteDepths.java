package dev.colonnade.benchmarks.workload;

/**
 * Depths for the sorted workload. They are uncorrelated with spawn order, and each move is short.
 */
public final class SpriteDepths {
  private static final int MAX_DISPLACEMENT = 64;

  private final int[] initialDepths;
  private int randomState = 1;

  public SpriteDepths(int entityCount) {
    initialDepths = Inputs.createShuffledIndexes(entityCount);
  }

  public float getInitialDepth(int index) {
    return initialDepths[index];
  }

  /** Returns a random depth within {@value #MAX_DISPLACEMENT} of the sprite's initial depth. */
  public float generateMovedDepth(int index) {
    randomState = UnitInputs.advanceSeed(randomState);
    return initialDepths[index] + MAX_DISPLACEMENT * (randomState / 0x1p31f);
  }
}
