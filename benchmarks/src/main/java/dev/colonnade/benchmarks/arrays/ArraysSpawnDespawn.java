package dev.colonnade.benchmarks.arrays;

import dev.colonnade.benchmarks.workload.ReversibleScenario;

/** Writes every row, then resets the row count to 0. */
public final class ArraysSpawnDespawn implements ReversibleScenario {
  private final BodyColumns bodies;

  public ArraysSpawnDespawn(int entityCount) {
    bodies = new BodyColumns(entityCount);
    bodies.size = 0;
  }

  @Override
  public void applyChange() {
    bodies.fillRows();
  }

  @Override
  public void revertChange() {
    bodies.size = 0;
  }

  @Override
  public long computeChecksum() {
    return bodies.hashBodies();
  }
}
