package dev.colonnade.benchmarks.arrays;

import dev.colonnade.benchmarks.workload.Scenario;

/** Applies each hit directly. */
public final class ArraysEvents implements Scenario {
  private final BodyColumns bodies;

  public ArraysEvents(int entityCount) {
    bodies = new BodyColumns(entityCount);
  }

  @Override
  public void runOperation() {
    for (int i = 0; i < bodies.size; i++) {
      bodies.hp[i] -= i & 3;
    }
  }

  @Override
  public long computeChecksum() {
    return bodies.hashBodies();
  }
}
