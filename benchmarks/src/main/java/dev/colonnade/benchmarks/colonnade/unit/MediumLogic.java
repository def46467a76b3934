package dev.colonnade.benchmarks.colonnade.unit;

import dev.colonnade.benchmarks.colonnade.component.HealthRef;
import dev.colonnade.benchmarks.colonnade.component.PositionRef;
import dev.colonnade.benchmarks.colonnade.component.VelocityRef;
import dev.colonnade.benchmarks.workload.GameRules;
import dev.colonnade.benchmarks.workload.Inputs;
import dev.colonnade.benchmarks.workload.Stance;
import dev.colonnade.benchmarks.workload.UnitInputs;
import dev.colonnade.ecs.Time;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.Query;
import dev.colonnade.ecs.annotation.Run;

/**
 * The {@link dev.colonnade.benchmarks.workload.LogicSize#MEDIUM} body, once in each iteration API.
 */
final class MediumLogic {
  @Query
  interface Row {
    PositionRef position();

    VelocityRef velocity();

    HealthRef health();

    StaminaRef stamina();

    AttackRef attack();

    BehaviorRef behavior();

    ProgressRef progress();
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
        ProgressRef progress,
        Time time) {
      float delta = time.delta();
      float offsetX = UnitInputs.WORLD_SIZE / 2 - position.x();
      float offsetY = UnitInputs.WORLD_SIZE / 2 - position.y();
      float distance = (float) Math.sqrt(offsetX * offsetX + offsetY * offsetY) + 1;
      behavior.timer(behavior.timer() - delta);
      if (behavior.timer() <= 0) {
        behavior.stance(
            health.hp() < 30 ? Stance.FLEE : stamina.level() < 40 ? Stance.IDLE : Stance.CHARGE);
        behavior.timer(1 + attack.damage() / 8f);
      }
      float thrust =
          behavior.stance() == Stance.CHARGE ? 40 : behavior.stance() == Stance.FLEE ? -20 : 5;
      velocity.dx(velocity.dx() * 0.98f + offsetX / distance * thrust * delta + UnitInputs.WIND);
      velocity.dy(velocity.dy() * 0.98f + offsetY / distance * thrust * delta + UnitInputs.WIND);
      position.x(GameRules.wrapCoordinate(position.x() + velocity.dx() * delta));
      position.y(GameRules.wrapCoordinate(position.y() + velocity.dy() * delta));
      progress.pathLength(
          progress.pathLength() + (Math.abs(velocity.dx()) + Math.abs(velocity.dy())) * delta);
      if (behavior.stance() == Stance.IDLE) {
        stamina.level(UnitInputs.recoverStamina(stamina.level(), stamina.recoveryRate() * delta));
      } else {
        stamina.level(Math.max(0, stamina.level() - 8 * delta));
      }
      if (attack.cooldown() > 0) {
        attack.cooldown(attack.cooldown() - 1);
      } else if (behavior.stance() == Stance.FLEE) {
        attack.cooldown(20);
        health.hp(Math.min(Inputs.MAX_HP, health.hp() + 10));
      } else if (distance < attack.range() * 3) {
        attack.cooldown(UnitInputs.COOLDOWN_FRAMES);
        health.hp(Math.max(1, health.hp() - attack.damage()));
        progress.experience(progress.experience() + attack.damage());
      }
    }
  }

  @Module
  static final class ForEach {
    @Run
    void updateUnits(MediumLogic_RowQuery units, Time time) {
      float delta = time.delta();
      units.forEach(unit -> {
        PositionRef position = unit.position();
        VelocityRef velocity = unit.velocity();
        HealthRef health = unit.health();
        StaminaRef stamina = unit.stamina();
        AttackRef attack = unit.attack();
        BehaviorRef behavior = unit.behavior();
        ProgressRef progress = unit.progress();
        float offsetX = UnitInputs.WORLD_SIZE / 2 - position.x();
        float offsetY = UnitInputs.WORLD_SIZE / 2 - position.y();
        float distance = (float) Math.sqrt(offsetX * offsetX + offsetY * offsetY) + 1;
        behavior.timer(behavior.timer() - delta);
        if (behavior.timer() <= 0) {
          behavior.stance(
              health.hp() < 30 ? Stance.FLEE : stamina.level() < 40 ? Stance.IDLE : Stance.CHARGE);
          behavior.timer(1 + attack.damage() / 8f);
        }
        float thrust =
            behavior.stance() == Stance.CHARGE ? 40 : behavior.stance() == Stance.FLEE ? -20 : 5;
        velocity.dx(velocity.dx() * 0.98f + offsetX / distance * thrust * delta + UnitInputs.WIND);
        velocity.dy(velocity.dy() * 0.98f + offsetY / distance * thrust * delta + UnitInputs.WIND);
        position.x(GameRules.wrapCoordinate(position.x() + velocity.dx() * delta));
        position.y(GameRules.wrapCoordinate(position.y() + velocity.dy() * delta));
        progress.pathLength(
            progress.pathLength() + (Math.abs(velocity.dx()) + Math.abs(velocity.dy())) * delta);
        if (behavior.stance() == Stance.IDLE) {
          stamina.level(UnitInputs.recoverStamina(stamina.level(), stamina.recoveryRate() * delta));
        } else {
          stamina.level(Math.max(0, stamina.level() - 8 * delta));
        }
        if (attack.cooldown() > 0) {
          attack.cooldown(attack.cooldown() - 1);
        } else if (behavior.stance() == Stance.FLEE) {
          attack.cooldown(20);
          health.hp(Math.min(Inputs.MAX_HP, health.hp() + 10));
        } else if (distance < attack.range() * 3) {
          attack.cooldown(UnitInputs.COOLDOWN_FRAMES);
          health.hp(Math.max(1, health.hp() - attack.damage()));
          progress.experience(progress.experience() + attack.damage());
        }
      });
    }
  }

  @Module
  static final class ForLoop {
    @Run
    void updateUnits(MediumLogic_RowQuery units, Time time) {
      float delta = time.delta();
      for (Row unit : units) {
        PositionRef position = unit.position();
        VelocityRef velocity = unit.velocity();
        HealthRef health = unit.health();
        StaminaRef stamina = unit.stamina();
        AttackRef attack = unit.attack();
        BehaviorRef behavior = unit.behavior();
        ProgressRef progress = unit.progress();
        float offsetX = UnitInputs.WORLD_SIZE / 2 - position.x();
        float offsetY = UnitInputs.WORLD_SIZE / 2 - position.y();
        float distance = (float) Math.sqrt(offsetX * offsetX + offsetY * offsetY) + 1;
        behavior.timer(behavior.timer() - delta);
        if (behavior.timer() <= 0) {
          behavior.stance(
              health.hp() < 30 ? Stance.FLEE : stamina.level() < 40 ? Stance.IDLE : Stance.CHARGE);
          behavior.timer(1 + attack.damage() / 8f);
        }
        float thrust =
            behavior.stance() == Stance.CHARGE ? 40 : behavior.stance() == Stance.FLEE ? -20 : 5;
        velocity.dx(velocity.dx() * 0.98f + offsetX / distance * thrust * delta + UnitInputs.WIND);
        velocity.dy(velocity.dy() * 0.98f + offsetY / distance * thrust * delta + UnitInputs.WIND);
        position.x(GameRules.wrapCoordinate(position.x() + velocity.dx() * delta));
        position.y(GameRules.wrapCoordinate(position.y() + velocity.dy() * delta));
        progress.pathLength(
            progress.pathLength() + (Math.abs(velocity.dx()) + Math.abs(velocity.dy())) * delta);
        if (behavior.stance() == Stance.IDLE) {
          stamina.level(UnitInputs.recoverStamina(stamina.level(), stamina.recoveryRate() * delta));
        } else {
          stamina.level(Math.max(0, stamina.level() - 8 * delta));
        }
        if (attack.cooldown() > 0) {
          attack.cooldown(attack.cooldown() - 1);
        } else if (behavior.stance() == Stance.FLEE) {
          attack.cooldown(20);
          health.hp(Math.min(Inputs.MAX_HP, health.hp() + 10));
        } else if (distance < attack.range() * 3) {
          attack.cooldown(UnitInputs.COOLDOWN_FRAMES);
          health.hp(Math.max(1, health.hp() - attack.damage()));
          progress.experience(progress.experience() + attack.damage());
        }
      }
    }
  }

  private MediumLogic() {}

  static void importModule(World world, ColonnadeLogic.Api api) {
    switch (api) {
      case SYSTEM -> MediumLogic_PerRowModule.importInto(world);
      case FOR_EACH -> MediumLogic_ForEachModule.importInto(world);
      case FOR -> MediumLogic_ForLoopModule.importInto(world);
    }
  }
}
