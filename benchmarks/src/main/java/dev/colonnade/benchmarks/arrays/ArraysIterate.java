package dev.colonnade.benchmarks.arrays;

import dev.colonnade.benchmarks.workload.Scenario;

/** Moves every body. */
public final class ArraysIterate implements Scenario {
  private final BodyColumns bodies;

  public ArraysIterate(int entityCount) {
    bodies = new BodyColumns(entityCount);
  }

  @Override
  public void runOperation() {
    bodies.moveBodies();
  }

  @Override
  public long computeChecksum() {
    return bodies.hashPositions();
  }
}
