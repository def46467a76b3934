package dev.colonnade.benchmarks.arrays;

import dev.colonnade.benchmarks.workload.Inputs;
import dev.colonnade.benchmarks.workload.Scenario;

/** The compute-bound loop on one thread. */
public final class ArraysParallel implements Scenario {
  private final BodyColumns bodies;

  public ArraysParallel(int entityCount) {
    bodies = new BodyColumns(entityCount);
  }

  @Override
  public void runOperation() {
    for (int i = 0; i < bodies.size; i++) {
      bodies.x[i] = Inputs.iterateSquareRoots(bodies.x[i], bodies.y[i]);
    }
  }

  @Override
  public long computeChecksum() {
    return bodies.hashPositions();
  }
}
