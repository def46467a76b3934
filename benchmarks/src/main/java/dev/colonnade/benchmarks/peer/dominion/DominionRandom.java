package dev.colonnade.benchmarks.peer.dominion;

import dev.colonnade.benchmarks.peer.Components.Position;
import dev.colonnade.benchmarks.workload.Digest;
import dev.colonnade.benchmarks.workload.Inputs;
import dev.dominion.ecs.api.Entity;

/** Reads through the entity. */
public final class DominionRandom extends DominionScenario {
  private final Entity[] entities;
  private int total;

  public DominionRandom(int entityCount) {
    entities = Inputs.spawnShuffled(entityCount, this::spawnMover).toArray(Entity[]::new);
  }

  @Override
  public void runOperation() {
    int sum = total;
    for (Entity entity : entities) {
      Position position = entity.get(Position.class);
      sum = Digest.accumulatePosition(sum, position.x, position.y);
    }
    total = sum;
  }

  @Override
  public long computeChecksum() {
    return total;
  }
}
