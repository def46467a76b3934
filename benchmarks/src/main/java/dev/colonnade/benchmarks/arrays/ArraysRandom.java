package dev.colonnade.benchmarks.arrays;

import dev.colonnade.benchmarks.workload.Digest;
import dev.colonnade.benchmarks.workload.Inputs;
import dev.colonnade.benchmarks.workload.Scenario;

/** Reads positions by shuffled index. */
public final class ArraysRandom implements Scenario {
  private final BodyColumns bodies;
  private final int[] order;
  private int total;

  public ArraysRandom(int entityCount) {
    bodies = new BodyColumns(entityCount);
    order = Inputs.createShuffledIndexes(entityCount);
  }

  @Override
  public void runOperation() {
    int sum = total;
    for (int index : order) {
      sum = Digest.accumulatePosition(sum, bodies.x[index], bodies.y[index]);
    }
    total = sum;
  }

  @Override
  public long computeChecksum() {
    return total;
  }
}
