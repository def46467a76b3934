package dev.colonnade.benchmarks.colonnade.unit;

import dev.colonnade.benchmarks.colonnade.ColonnadeScenario;
import dev.colonnade.benchmarks.colonnade.component.Health;
import dev.colonnade.benchmarks.workload.Digest;
import dev.colonnade.benchmarks.workload.Inputs;
import dev.colonnade.benchmarks.workload.Population;
import dev.colonnade.benchmarks.workload.UnitInputs;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.World;

/** A Colonnade world of units. */
abstract class ColonnadeUnitScenario extends ColonnadeScenario {
  /** The units by spawn index. */
  final Entity[] units;

  ColonnadeUnitScenario(Population population) {
    units = new Entity[population.unitCount()];
    population.populateWorld(
        index -> units[index] = spawnUnit(world, index, Inputs.getHp(index)),
        index -> units[index].despawn(),
        () -> {});
  }

  static Entity spawnUnit(World world, int index, int hp) {
    return world.spawn(
        createPosition(index),
        createVelocity(index),
        new Health(hp),
        new Stamina(UnitInputs.getStaminaLevel(index), UnitInputs.getRecoveryRate(index)),
        new Attack(
            UnitInputs.getCooldown(index), UnitInputs.getDamage(index), UnitInputs.getRange(index)),
        new Behavior(
            UnitInputs.getStance(index), UnitInputs.getTimer(index), UnitInputs.isAlert(index)),
        new Progress(UnitInputs.getExperience(index), 0, UnitInputs.getRank(index)),
        new Profile(
            index, Inputs.getLabel(index), UnitInputs.getTeam(index), UnitInputs.getMaxHp(index)));
  }

  @Override
  public long computeChecksum() {
    return sumRowHashes(
        UnitQuery.of(world),
        unit ->
            Digest.hashFields(
                unit.position().x(),
                unit.position().y(),
                unit.velocity().dx(),
                unit.velocity().dy(),
                unit.health().hp(),
                unit.stamina().level(),
                unit.stamina().recoveryRate(),
                unit.attack().cooldown(),
                unit.attack().damage(),
                unit.attack().range(),
                unit.behavior().stance().name().hashCode(),
                unit.behavior().timer(),
                unit.behavior().alert() ? 1 : 0,
                (double) unit.progress().experience(),
                unit.progress().pathLength(),
                unit.progress().rank(),
                unit.profile().index(),
                unit.profile().name().hashCode(),
                unit.profile().team(),
                unit.profile().maxHp()));
  }
}
