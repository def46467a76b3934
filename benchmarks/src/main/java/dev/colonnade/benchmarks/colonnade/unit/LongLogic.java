package dev.colonnade.benchmarks.colonnade.unit;

import dev.colonnade.benchmarks.colonnade.component.HealthRef;
import dev.colonnade.benchmarks.colonnade.component.PositionRef;
import dev.colonnade.benchmarks.colonnade.component.VelocityRef;
import dev.colonnade.benchmarks.workload.Stance;
import dev.colonnade.benchmarks.workload.UnitInputs;
import dev.colonnade.ecs.Time;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.Query;
import dev.colonnade.ecs.annotation.Run;

/**
 * The {@link dev.colonnade.benchmarks.workload.LogicSize#LONG} body, once in each iteration API.
 */
final class LongLogic {
  @Query
  interface Row {
    PositionRef position();

    VelocityRef velocity();

    HealthRef health();

    StaminaRef stamina();

    AttackRef attack();

    BehaviorRef behavior();

    ProgressRef progress();

    ProfileView profile();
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
        ProfileView profile,
        Time time) {
      float delta = time.delta();
      float offsetX = (profile.team() == 0 ? 250 : 750) - position.x();
      float offsetY = 200 - position.y();
      float distance = (float) Math.sqrt(offsetX * offsetX + offsetY * offsetY) + 1;
      boolean inRange = distance < attack.range();
      boolean wounded = health.hp() * 3 < profile.maxHp();
      float thrust = 0;
      behavior.timer(behavior.timer() - delta);
      switch (behavior.stance()) {
        case IDLE -> {
          stamina.level(
              UnitInputs.recoverStamina(stamina.level(), 4 * stamina.recoveryRate() * delta));
          if (behavior.timer() <= 0 && stamina.level() > 60) {
            behavior.stance(Stance.CHARGE);
            behavior.timer(3);
            behavior.alert(true);
          }
        }
        case CHARGE -> {
          thrust = 40 + progress.rank();
          stamina.level(Math.max(0, stamina.level() - 12 * delta));
          if (wounded) {
            behavior.stance(Stance.FLEE);
            behavior.timer(2);
          } else if (stamina.level() < 10 || (behavior.timer() <= 0 && !inRange)) {
            behavior.stance(Stance.IDLE);
            behavior.timer(1);
            behavior.alert(false);
          }
        }
        case FLEE -> {
          thrust = -25;
          if (behavior.timer() <= 0) {
            health.hp(profile.maxHp());
            behavior.stance(Stance.IDLE);
            behavior.timer(0.5f);
            behavior.alert(false);
          }
        }
      }
      velocity.dx(velocity.dx() * 0.98f + offsetX / distance * thrust * delta + UnitInputs.WIND);
      velocity.dy(velocity.dy() * 0.98f + offsetY / distance * thrust * delta + UnitInputs.WIND);
      float speed =
          (float) Math.sqrt(velocity.dx() * velocity.dx() + velocity.dy() * velocity.dy());
      float maxSpeed = wounded ? 10 : 20 + progress.rank();
      if (speed > maxSpeed) {
        velocity.dx(velocity.dx() * maxSpeed / speed);
        velocity.dy(velocity.dy() * maxSpeed / speed);
        speed = maxSpeed;
      }
      position.x(position.x() + velocity.dx() * delta);
      position.y(position.y() + velocity.dy() * delta);
      if (position.x() < 0 || position.x() > UnitInputs.WORLD_SIZE) {
        position.x(position.x() < 0 ? 0 : UnitInputs.WORLD_SIZE);
        velocity.dx(-velocity.dx());
      }
      if (position.y() < 0 || position.y() > UnitInputs.WORLD_SIZE) {
        position.y(position.y() < 0 ? 0 : UnitInputs.WORLD_SIZE);
        velocity.dy(-velocity.dy());
      }
      progress.pathLength(progress.pathLength() + speed * delta);
      if (attack.cooldown() > 0) {
        attack.cooldown(attack.cooldown() - 1);
      } else if (behavior.alert()) {
        int dealtDamage = inRange ? attack.damage() * 2 : attack.damage();
        if (stamina.level() < 30) {
          dealtDamage /= 2;
        }
        attack.cooldown(UnitInputs.COOLDOWN_FRAMES - progress.rank());
        health.hp(Math.max(1, health.hp() - dealtDamage));
        progress.experience(progress.experience() + dealtDamage + profile.name().length());
      }
      if (progress.experience() >= 100L * (progress.rank() + 1)) {
        progress.experience(0);
        progress.rank((byte) ((progress.rank() + 1) % 10));
        attack.damage((short) (5 + progress.rank()));
      }
    }
  }

  @Module
  static final class ForEach {
    @Run
    void updateUnits(LongLogic_RowQuery units, Time time) {
      float delta = time.delta();
      units.forEach(unit -> {
        PositionRef position = unit.position();
        VelocityRef velocity = unit.velocity();
        HealthRef health = unit.health();
        StaminaRef stamina = unit.stamina();
        AttackRef attack = unit.attack();
        BehaviorRef behavior = unit.behavior();
        ProgressRef progress = unit.progress();
        ProfileView profile = unit.profile();
        float offsetX = (profile.team() == 0 ? 250 : 750) - position.x();
        float offsetY = 200 - position.y();
        float distance = (float) Math.sqrt(offsetX * offsetX + offsetY * offsetY) + 1;
        boolean inRange = distance < attack.range();
        boolean wounded = health.hp() * 3 < profile.maxHp();
        float thrust = 0;
        behavior.timer(behavior.timer() - delta);
        switch (behavior.stance()) {
          case IDLE -> {
            stamina.level(
                UnitInputs.recoverStamina(stamina.level(), 4 * stamina.recoveryRate() * delta));
            if (behavior.timer() <= 0 && stamina.level() > 60) {
              behavior.stance(Stance.CHARGE);
              behavior.timer(3);
              behavior.alert(true);
            }
          }
          case CHARGE -> {
            thrust = 40 + progress.rank();
            stamina.level(Math.max(0, stamina.level() - 12 * delta));
            if (wounded) {
              behavior.stance(Stance.FLEE);
              behavior.timer(2);
            } else if (stamina.level() < 10 || (behavior.timer() <= 0 && !inRange)) {
              behavior.stance(Stance.IDLE);
              behavior.timer(1);
              behavior.alert(false);
            }
          }
          case FLEE -> {
            thrust = -25;
            if (behavior.timer() <= 0) {
              health.hp(profile.maxHp());
              behavior.stance(Stance.IDLE);
              behavior.timer(0.5f);
              behavior.alert(false);
            }
          }
        }
        velocity.dx(velocity.dx() * 0.98f + offsetX / distance * thrust * delta + UnitInputs.WIND);
        velocity.dy(velocity.dy() * 0.98f + offsetY / distance * thrust * delta + UnitInputs.WIND);
        float speed =
            (float) Math.sqrt(velocity.dx() * velocity.dx() + velocity.dy() * velocity.dy());
        float maxSpeed = wounded ? 10 : 20 + progress.rank();
        if (speed > maxSpeed) {
          velocity.dx(velocity.dx() * maxSpeed / speed);
          velocity.dy(velocity.dy() * maxSpeed / speed);
          speed = maxSpeed;
        }
        position.x(position.x() + velocity.dx() * delta);
        position.y(position.y() + velocity.dy() * delta);
        if (position.x() < 0 || position.x() > UnitInputs.WORLD_SIZE) {
          position.x(position.x() < 0 ? 0 : UnitInputs.WORLD_SIZE);
          velocity.dx(-velocity.dx());
        }
        if (position.y() < 0 || position.y() > UnitInputs.WORLD_SIZE) {
          position.y(position.y() < 0 ? 0 : UnitInputs.WORLD_SIZE);
          velocity.dy(-velocity.dy());
        }
        progress.pathLength(progress.pathLength() + speed * delta);
        if (attack.cooldown() > 0) {
          attack.cooldown(attack.cooldown() - 1);
        } else if (behavior.alert()) {
          int dealtDamage = inRange ? attack.damage() * 2 : attack.damage();
          if (stamina.level() < 30) {
            dealtDamage /= 2;
          }
          attack.cooldown(UnitInputs.COOLDOWN_FRAMES - progress.rank());
          health.hp(Math.max(1, health.hp() - dealtDamage));
          progress.experience(progress.experience() + dealtDamage + profile.name().length());
        }
        if (progress.experience() >= 100L * (progress.rank() + 1)) {
          progress.experience(0);
          progress.rank((byte) ((progress.rank() + 1) % 10));
          attack.damage((short) (5 + progress.rank()));
        }
      });
    }
  }

  @Module
  static final class ForLoop {
    @Run
    void updateUnits(LongLogic_RowQuery units, Time time) {
      float delta = time.delta();
      for (Row unit : units) {
        PositionRef position = unit.position();
        VelocityRef velocity = unit.velocity();
        HealthRef health = unit.health();
        StaminaRef stamina = unit.stamina();
        AttackRef attack = unit.attack();
        BehaviorRef behavior = unit.behavior();
        ProgressRef progress = unit.progress();
        ProfileView profile = unit.profile();
        float offsetX = (profile.team() == 0 ? 250 : 750) - position.x();
        float offsetY = 200 - position.y();
        float distance = (float) Math.sqrt(offsetX * offsetX + offsetY * offsetY) + 1;
        boolean inRange = distance < attack.range();
        boolean wounded = health.hp() * 3 < profile.maxHp();
        float thrust = 0;
        behavior.timer(behavior.timer() - delta);
        switch (behavior.stance()) {
          case IDLE -> {
            stamina.level(
                UnitInputs.recoverStamina(stamina.level(), 4 * stamina.recoveryRate() * delta));
            if (behavior.timer() <= 0 && stamina.level() > 60) {
              behavior.stance(Stance.CHARGE);
              behavior.timer(3);
              behavior.alert(true);
            }
          }
          case CHARGE -> {
            thrust = 40 + progress.rank();
            stamina.level(Math.max(0, stamina.level() - 12 * delta));
            if (wounded) {
              behavior.stance(Stance.FLEE);
              behavior.timer(2);
            } else if (stamina.level() < 10 || (behavior.timer() <= 0 && !inRange)) {
              behavior.stance(Stance.IDLE);
              behavior.timer(1);
              behavior.alert(false);
            }
          }
          case FLEE -> {
            thrust = -25;
            if (behavior.timer() <= 0) {
              health.hp(profile.maxHp());
              behavior.stance(Stance.IDLE);
              behavior.timer(0.5f);
              behavior.alert(false);
            }
          }
        }
        velocity.dx(velocity.dx() * 0.98f + offsetX / distance * thrust * delta + UnitInputs.WIND);
        velocity.dy(velocity.dy() * 0.98f + offsetY / distance * thrust * delta + UnitInputs.WIND);
        float speed =
            (float) Math.sqrt(velocity.dx() * velocity.dx() + velocity.dy() * velocity.dy());
        float maxSpeed = wounded ? 10 : 20 + progress.rank();
        if (speed > maxSpeed) {
          velocity.dx(velocity.dx() * maxSpeed / speed);
          velocity.dy(velocity.dy() * maxSpeed / speed);
          speed = maxSpeed;
        }
        position.x(position.x() + velocity.dx() * delta);
        position.y(position.y() + velocity.dy() * delta);
        if (position.x() < 0 || position.x() > UnitInputs.WORLD_SIZE) {
          position.x(position.x() < 0 ? 0 : UnitInputs.WORLD_SIZE);
          velocity.dx(-velocity.dx());
        }
        if (position.y() < 0 || position.y() > UnitInputs.WORLD_SIZE) {
          position.y(position.y() < 0 ? 0 : UnitInputs.WORLD_SIZE);
          velocity.dy(-velocity.dy());
        }
        progress.pathLength(progress.pathLength() + speed * delta);
        if (attack.cooldown() > 0) {
          attack.cooldown(attack.cooldown() - 1);
        } else if (behavior.alert()) {
          int dealtDamage = inRange ? attack.damage() * 2 : attack.damage();
          if (stamina.level() < 30) {
            dealtDamage /= 2;
          }
          attack.cooldown(UnitInputs.COOLDOWN_FRAMES - progress.rank());
          health.hp(Math.max(1, health.hp() - dealtDamage));
          progress.experience(progress.experience() + dealtDamage + profile.name().length());
        }
        if (progress.experience() >= 100L * (progress.rank() + 1)) {
          progress.experience(0);
          progress.rank((byte) ((progress.rank() + 1) % 10));
          attack.damage((short) (5 + progress.rank()));
        }
      }
    }
  }

  private LongLogic() {}

  static void importModule(World world, ColonnadeLogic.Api api) {
    switch (api) {
      case SYSTEM -> LongLogic_PerRowModule.importInto(world);
      case FOR_EACH -> LongLogic_ForEachModule.importInto(world);
      case FOR -> LongLogic_ForLoopModule.importInto(world);
    }
  }
}
