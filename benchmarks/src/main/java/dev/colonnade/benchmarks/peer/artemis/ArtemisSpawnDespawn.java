package dev.colonnade.benchmarks.peer.artemis;

import static com.artemis.Aspect.all;

import com.artemis.Archetype;
import dev.colonnade.benchmarks.peer.Components.Health;
import dev.colonnade.benchmarks.peer.Components.Position;
import dev.colonnade.benchmarks.peer.Components.Velocity;
import dev.colonnade.benchmarks.workload.Inputs;
import dev.colonnade.benchmarks.workload.ReversibleScenario;

/** Creates from an archetype, with pooled components, then deletes. */
public final class ArtemisSpawnDespawn extends ArtemisScenario implements ReversibleScenario {
  private final Archetype body;
  private final int[] entities;

  public ArtemisSpawnDespawn(int entityCount) {
    createWorld();
    getSubscription(all(Position.class, Velocity.class, Health.class));
    body = createBodyArchetype();
    entities = new int[entityCount];
  }

  @Override
  public void applyChange() {
    for (int i = 0; i < entities.length; i++) {
      entities[i] = spawnBody(body, i, Inputs.getHp(i));
    }
    world.process();
  }

  @Override
  public void revertChange() {
    for (int entity : entities) {
      world.delete(entity);
    }
    world.process();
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
