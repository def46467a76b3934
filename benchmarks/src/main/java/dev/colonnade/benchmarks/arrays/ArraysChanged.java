package dev.colonnade.benchmarks.arrays;

import dev.colonnade.benchmarks.workload.Scenario;
import dev.colonnade.benchmarks.workload.WriteSequence;

/** Keeps a list of the rows that it wrote, and visits those. */
public final class ArraysChanged implements Scenario {
  private final int[] values;
  private final int[] written = new int[WriteSequence.WRITES_PER_FRAME];
  private final WriteSequence writes;
  private long total;

  public ArraysChanged(int entityCount) {
    values = new int[entityCount];
    writes = new WriteSequence(entityCount);
  }

  @Override
  public void runOperation() {
    for (int i = 0; i < written.length; i++) {
      int index = writes.takeNextIndex();
      values[index] = index;
      written[i] = index;
    }
    for (int index : written) {
      total += values[index];
    }
  }

  @Override
  public long computeChecksum() {
    return total;
  }
}
