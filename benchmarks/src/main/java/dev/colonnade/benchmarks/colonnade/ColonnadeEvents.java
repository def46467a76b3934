package dev.colonnade.benchmarks.colonnade;

import dev.colonnade.benchmarks.colonnade.component.HealthRef;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.OnEvent;

/** Emits an event to each entity, which an observer applies. */
public final class ColonnadeEvents extends ColonnadeScenario {
  record Hit(int damage) {}

  @Module
  static final class Observers {
    @OnEvent
    void applyHit(Hit hit, HealthRef health) {
      health.hp(health.hp() - hit.damage());
    }
  }

  private final Entity[] entities;

  public ColonnadeEvents(int entityCount) {
    ColonnadeEvents_ObserversModule.importInto(world);
    entities = spawnBodies(entityCount);
  }

  @Override
  public void runOperation() {
    for (int i = 0; i < entities.length; i++) {
      entities[i].emit(new Hit(i & 3));
    }
  }

  @Override
  public long computeChecksum() {
    return hashBodies();
  }
}
