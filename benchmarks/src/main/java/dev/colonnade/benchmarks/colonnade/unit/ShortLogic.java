package dev.colonnade.benchmarks.colonnade.unit;

import dev.colonnade.benchmarks.colonnade.component.HealthRef;
import dev.colonnade.benchmarks.colonnade.component.PositionRef;
import dev.colonnade.benchmarks.colonnade.component.VelocityRef;
import dev.colonnade.benchmarks.workload.Inputs;
import dev.colonnade.benchmarks.workload.UnitInputs;
import dev.colonnade.ecs.Time;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.Query;
import dev.colonnade.ecs.annotation.Run;

/**
 * The {@link dev.colonnade.benchmarks.workload.LogicSize#SHORT} body, once in each iteration API.
 */
final class ShortLogic {
  @Query
  interface Row {
    PositionRef position();

    VelocityRef velocity();

    HealthRef health();

    StaminaRef stamina();

    AttackRef attack();

    BehaviorRef behavior();
  }

  @Module
  static final class PerRow {
    @Run
    void updateUnit(
        PositionRef position,
        VelocityRef velocity,
        HealthRef health,
        StaminaRef stamina,
        AttackRef attack,
        BehaviorRef behavior,
        Time time) {
      float delta = time.delta();
      float speed = stamina.level() > 20 && health.hp() > 25 ? (behavior.alert() ? 1.5f : 1) : 0.5f;
      position.x(position.x() + velocity.dx() * speed * delta);
      position.y(position.y() + velocity.dy() * speed * delta);
      if (velocity.dx() < 0 ? position.x() < 0 : position.x() > UnitInputs.WORLD_SIZE) {
        velocity.dx(-velocity.dx());
      }
      if (velocity.dy() < 0 ? position.y() < 0 : position.y() > UnitInputs.WORLD_SIZE) {
        velocity.dy(-velocity.dy());
      }
      stamina.level(
          Math.max(
              0,
              Math.min(
                  UnitInputs.MAX_STAMINA,
                  stamina.level() + (behavior.alert() ? -15 : stamina.recoveryRate()) * delta)));
      attack.cooldown(attack.cooldown() - 1);
      if (attack.cooldown() <= 0) {
        attack.cooldown(UnitInputs.COOLDOWN_FRAMES);
        health.hp(health.hp() > attack.damage() ? health.hp() - attack.damage() : Inputs.MAX_HP);
        behavior.alert(health.hp() < 50 || position.x() < attack.range());
      }
    }
  }

  @Module
  static final class ForEach {
    @Run
    void updateUnits(ShortLogic_RowQuery units, Time time) {
      float delta = time.delta();
      units.forEach(unit -> {
        PositionRef position = unit.position();
        VelocityRef velocity = unit.velocity();
        HealthRef health = unit.health();
        StaminaRef stamina = unit.stamina();
        AttackRef attack = unit.attack();
        BehaviorRef behavior = unit.behavior();
        float speed =
            stamina.level() > 20 && health.hp() > 25 ? (behavior.alert() ? 1.5f : 1) : 0.5f;
        position.x(position.x() + velocity.dx() * speed * delta);
        position.y(position.y() + velocity.dy() * speed * delta);
        if (velocity.dx() < 0 ? position.x() < 0 : position.x() > UnitInputs.WORLD_SIZE) {
          velocity.dx(-velocity.dx());
        }
        if (velocity.dy() < 0 ? position.y() < 0 : position.y() > UnitInputs.WORLD_SIZE) {
          velocity.dy(-velocity.dy());
        }
        stamina.level(
            Math.max(
                0,
                Math.min(
                    UnitInputs.MAX_STAMINA,
                    stamina.level() + (behavior.alert() ? -15 : stamina.recoveryRate()) * delta)));
        attack.cooldown(attack.cooldown() - 1);
        if (attack.cooldown() <= 0) {
          attack.cooldown(UnitInputs.COOLDOWN_FRAMES);
          health.hp(health.hp() > attack.damage() ? health.hp() - attack.damage() : Inputs.MAX_HP);
          behavior.alert(health.hp() < 50 || position.x() < attack.range());
        }
      });
    }
  }

  @Module
  static final class ForLoop {
    @Run
    void updateUnits(ShortLogic_RowQuery units, Time time) {
      float delta = time.delta();
      for (Row unit : units) {
        PositionRef position = unit.position();
        VelocityRef velocity = unit.velocity();
        HealthRef health = unit.health();
        StaminaRef stamina = unit.stamina();
        AttackRef attack = unit.attack();
        BehaviorRef behavior = unit.behavior();
        float speed =
            stamina.level() > 20 && health.hp() > 25 ? (behavior.alert() ? 1.5f : 1) : 0.5f;
        position.x(position.x() + velocity.dx() * speed * delta);
        position.y(position.y() + velocity.dy() * speed * delta);
        if (velocity.dx() < 0 ? position.x() < 0 : position.x() > UnitInputs.WORLD_SIZE) {
          velocity.dx(-velocity.dx());
        }
        if (velocity.dy() < 0 ? position.y() < 0 : position.y() > UnitInputs.WORLD_SIZE) {
          velocity.dy(-velocity.dy());
        }
        stamina.level(
            Math.max(
                0,
                Math.min(
                    UnitInputs.MAX_STAMINA,
                    stamina.level() + (behavior.alert() ? -15 : stamina.recoveryRate()) * delta)));
        attack.cooldown(attack.cooldown() - 1);
        if (attack.cooldown() <= 0) {
          attack.cooldown(UnitInputs.COOLDOWN_FRAMES);
          health.hp(health.hp() > attack.damage() ? health.hp() - attack.damage() : Inputs.MAX_HP);
          behavior.alert(health.hp() < 50 || position.x() < attack.range());
        }
      }
    }
  }

  private ShortLogic() {}

  static void importModule(World world, ColonnadeLogic.Api api) {
    switch (api) {
      case SYSTEM -> ShortLogic_PerRowModule.importInto(world);
      case FOR_EACH -> ShortLogic_ForEachModule.importInto(world);
      case FOR -> ShortLogic_ForLoopModule.importInto(world);
    }
  }
}
