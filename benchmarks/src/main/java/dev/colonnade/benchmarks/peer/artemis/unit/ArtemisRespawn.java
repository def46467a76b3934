package dev.colonnade.benchmarks.peer.artemis.unit;

import static com.artemis.Aspect.all;

import dev.colonnade.benchmarks.peer.Components.Health;
import dev.colonnade.benchmarks.peer.artemis.unit.UnitComponents.Profile;
import dev.colonnade.benchmarks.workload.Inputs;
import dev.colonnade.benchmarks.workload.Population;

/** A system that decrements hp, and replaces each unit whose hp reaches 0. */
public final class ArtemisRespawn extends ArtemisUnitScenario {
  public ArtemisRespawn(Population population) {
    addForEachSystem(all(Health.class, Profile.class), this::respawnUnit);
    populateWorld(population);
  }

  private void respawnUnit(int unit) {
    if (--healths.get(unit).hp == 0) {
      world.delete(unit);
      spawnUnit(profiles.get(unit).index, Inputs.MAX_HP);
    }
  }
}
