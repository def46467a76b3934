package dev.colonnade.benchmarks.peer.artemis.unit;

import static com.artemis.Aspect.all;

import com.artemis.Archetype;
import com.artemis.BaseSystem;
import com.artemis.ComponentMapper;
import dev.colonnade.benchmarks.peer.Components.Health;
import dev.colonnade.benchmarks.peer.Components.Position;
import dev.colonnade.benchmarks.peer.Components.Velocity;
import dev.colonnade.benchmarks.peer.artemis.ArtemisScenario;
import dev.colonnade.benchmarks.peer.artemis.unit.UnitComponents.Attack;
import dev.colonnade.benchmarks.peer.artemis.unit.UnitComponents.Behavior;
import dev.colonnade.benchmarks.peer.artemis.unit.UnitComponents.Profile;
import dev.colonnade.benchmarks.peer.artemis.unit.UnitComponents.Progress;
import dev.colonnade.benchmarks.peer.artemis.unit.UnitComponents.Stamina;
import dev.colonnade.benchmarks.workload.Digest;
import dev.colonnade.benchmarks.workload.Inputs;
import dev.colonnade.benchmarks.workload.Population;
import java.util.List;

/** An Artemis world of units, which are created from an archetype. */
@SuppressWarnings("NullAway.Init") // populateWorld() initializes the fields.
abstract class ArtemisUnitScenario extends ArtemisScenario {
  ComponentMapper<Stamina> staminas;
  ComponentMapper<Attack> attacks;
  ComponentMapper<Behavior> behaviors;
  ComponentMapper<Progress> progresses;
  ComponentMapper<Profile> profiles;

  /** The entity ids by spawn index. */
  int[] units;

  private Archetype unitArchetype;

  /** Creates the world with the systems added so far, and spawns the units. */
  final void populateWorld(Population population) {
    createWorld();
    unitArchetype =
        createArchetype(
            List.of(
                Position.class,
                Velocity.class,
                Health.class,
                Stamina.class,
                Attack.class,
                Behavior.class,
                Progress.class,
                Profile.class));
    units = new int[population.unitCount()];
    // Artemis recycles ids and components only in process(), which must not run the systems yet.
    setSystemsEnabled(false);
    population.populateWorld(
        index -> units[index] = spawnUnit(index, Inputs.getHp(index)),
        index -> world.delete(units[index]),
        world::process);
    setSystemsEnabled(true);
  }

  private void setSystemsEnabled(boolean enabled) {
    for (BaseSystem system : world.getSystems()) {
      system.setEnabled(enabled);
    }
  }

  final int spawnUnit(int index, int hp) {
    int unit = spawnBody(unitArchetype, index, hp);
    staminas.get(unit).initializeFields(index);
    attacks.get(unit).initializeFields(index);
    behaviors.get(unit).initializeFields(index);
    progresses.get(unit).initializeFields(index);
    profiles.get(unit).initializeFields(index);
    return unit;
  }

  @Override
  public long computeChecksum() {
    return streamMatches(all(Profile.class)).mapToLong(this::hashUnit).sum();
  }

  private long hashUnit(int unit) {
    Position position = positions.get(unit);
    Velocity velocity = velocities.get(unit);
    Health health = healths.get(unit);
    Stamina stamina = staminas.get(unit);
    Attack attack = attacks.get(unit);
    Behavior behavior = behaviors.get(unit);
    Progress progress = progresses.get(unit);
    Profile profile = profiles.get(unit);
    return Digest.hashFields(
        position.x,
        position.y,
        velocity.dx,
        velocity.dy,
        health.hp,
        stamina.level,
        stamina.recoveryRate,
        attack.cooldown,
        attack.damage,
        attack.range,
        behavior.stance.name().hashCode(),
        behavior.timer,
        behavior.alert ? 1 : 0,
        (double) progress.experience,
        progress.pathLength,
        progress.rank,
        profile.index,
        profile.name.hashCode(),
        profile.team,
        profile.maxHp);
  }
}
