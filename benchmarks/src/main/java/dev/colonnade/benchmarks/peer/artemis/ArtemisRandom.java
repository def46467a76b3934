package dev.colonnade.benchmarks.peer.artemis;

import dev.colonnade.benchmarks.peer.Components.Position;
import dev.colonnade.benchmarks.workload.Digest;
import dev.colonnade.benchmarks.workload.Inputs;

/** Reads through a mapper, by id. */
public final class ArtemisRandom extends ArtemisScenario {
  private final int[] entities;
  private int total;

  public ArtemisRandom(int entityCount) {
    createWorld();
    entities = Inputs.spawnShuffledIds(entityCount, this::spawnMover);
    world.process();
  }

  @Override
  public void runOperation() {
    int sum = total;
    for (int entity : entities) {
      Position position = positions.get(entity);
      sum = Digest.accumulatePosition(sum, position.x, position.y);
    }
    total = sum;
  }

  @Override
  public long computeChecksum() {
    return total;
  }
}
