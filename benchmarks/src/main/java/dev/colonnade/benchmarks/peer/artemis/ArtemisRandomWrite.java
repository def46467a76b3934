package dev.colonnade.benchmarks.peer.artemis;

import dev.colonnade.benchmarks.peer.Components.Position;
import dev.colonnade.benchmarks.workload.Inputs;

/** Writes through a mapper, by id. */
public final class ArtemisRandomWrite extends ArtemisScenario {
  private final int[] entities;
  private float frame;

  public ArtemisRandomWrite(int entityCount) {
    createWorld();
    entities = Inputs.spawnShuffledIds(entityCount, this::spawnMover);
    world.process();
  }

  @Override
  public void runOperation() {
    frame++;
    for (int i = 0; i < entities.length; i++) {
      Position position = positions.get(entities[i]);
      position.x = i;
      position.y = frame;
    }
  }

  @Override
  public long computeChecksum() {
    return hashPositions();
  }
}
