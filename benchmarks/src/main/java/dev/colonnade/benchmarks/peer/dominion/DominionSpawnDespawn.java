package dev.colonnade.benchmarks.peer.dominion;

import dev.colonnade.benchmarks.workload.Inputs;
import dev.colonnade.benchmarks.workload.ReversibleScenario;
import dev.dominion.ecs.api.Entity;

/** Creates from a prepared composition, then deletes. */
public final class DominionSpawnDespawn extends DominionScenario implements ReversibleScenario {
  private final Entity[] entities;

  public DominionSpawnDespawn(int entityCount) {
    entities = new Entity[entityCount];
  }

  @Override
  public void applyChange() {
    for (int i = 0; i < entities.length; i++) {
      entities[i] = spawnBody(i, Inputs.getHp(i));
    }
  }

  @Override
  public void revertChange() {
    for (Entity entity : entities) {
      world.deleteEntity(entity);
    }
  }

  @Override
  public long computeChecksum() {
    return hashBodies();
  }
}
