package dev.colonnade.benchmarks.peer.ashley;

import com.badlogic.ashley.core.Entity;
import dev.colonnade.benchmarks.workload.Inputs;
import dev.colonnade.benchmarks.workload.ReversibleScenario;

/** Adds pooled entities, then removes each. */
public final class AshleySpawnDespawn extends AshleyScenario implements ReversibleScenario {
  private final Entity[] entities;

  public AshleySpawnDespawn(int entityCount) {
    entities = new Entity[entityCount];
    getBodyFamily();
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
      engine.removeEntity(entity);
    }
  }

  @Override
  public void runOperation() {
    ReversibleScenario.super.runOperation();
  }

  @Override
  public long computeChecksum() {
    return hashBodies();
  }
}
