package dev.colonnade.benchmarks.colonnade.unit;

import dev.colonnade.benchmarks.colonnade.component.HealthRef;
import dev.colonnade.benchmarks.workload.Inputs;
import dev.colonnade.benchmarks.workload.Population;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.Run;

/** A per-row system that decrements hp, and replaces each unit whose hp reaches 0. */
public final class ColonnadeRespawn extends ColonnadeUnitScenario {
  @Module
  static final class Systems {
    @Run
    void respawnUnit(Entity self, HealthRef health, ProfileView profile, World world) {
      health.hp(health.hp() - 1);
      if (health.hp() == 0) {
        self.despawn();
        spawnUnit(world, profile.index(), Inputs.MAX_HP);
      }
    }
  }

  public ColonnadeRespawn(Population population) {
    super(population);
    ColonnadeRespawn_SystemsModule.importInto(world);
  }
}
