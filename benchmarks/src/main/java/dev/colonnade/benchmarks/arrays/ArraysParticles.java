package dev.colonnade.benchmarks.arrays;

import dev.colonnade.benchmarks.workload.Inputs;
import dev.colonnade.benchmarks.workload.Scenario;

/** Moves and ages every particle, and overwrites each one whose hp reaches 0. */
public final class ArraysParticles implements Scenario {
  private final BodyColumns bodies;
  private int spawnCount;

  public ArraysParticles(int entityCount) {
    bodies = new BodyColumns(entityCount);
    spawnCount = entityCount;
  }

  @Override
  public void runOperation() {
    bodies.moveBodies();
    int[] hp = bodies.hp;
    for (int i = 0; i < hp.length; i++) {
      if (--hp[i] == 0) {
        bodies.writeRow(i, spawnCount++, Inputs.MAX_HP);
      }
    }
  }

  @Override
  public long computeChecksum() {
    return bodies.hashBodies();
  }
}
