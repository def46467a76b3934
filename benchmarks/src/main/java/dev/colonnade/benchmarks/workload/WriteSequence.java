package dev.colonnade.benchmarks.workload;

/** Selects the rows that each frame writes, by cycling through a shuffled permutation. */
public final class WriteSequence {
  /** Rows written in one frame. */
  public static final int WRITES_PER_FRAME = 100;

  private final int[] order;
  private int position;

  public WriteSequence(int entityCount) {
    order = Inputs.createShuffledIndexes(entityCount);
  }

  public int takeNextIndex() {
    int index = order[position];
    position = position + 1 == order.length ? 0 : position + 1;
    return index;
  }
}
