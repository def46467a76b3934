package dev.colonnade.benchmarks.colonnade.game;

import dev.colonnade.benchmarks.colonnade.component.Burning;
import dev.colonnade.benchmarks.colonnade.component.BurningRef;
import dev.colonnade.benchmarks.colonnade.component.BurningView;
import dev.colonnade.benchmarks.colonnade.component.HealthLookup;
import dev.colonnade.benchmarks.colonnade.component.HealthRef;
import dev.colonnade.benchmarks.colonnade.component.HealthView;
import dev.colonnade.benchmarks.colonnade.component.PositionLookup;
import dev.colonnade.benchmarks.colonnade.component.PositionRef;
import dev.colonnade.benchmarks.colonnade.component.PositionView;
import dev.colonnade.benchmarks.colonnade.component.TargetView;
import dev.colonnade.benchmarks.colonnade.component.Velocity;
import dev.colonnade.benchmarks.colonnade.component.VelocityRef;
import dev.colonnade.benchmarks.colonnade.component.VelocityView;
import dev.colonnade.benchmarks.workload.GameRules;
import dev.colonnade.benchmarks.workload.Inputs;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.Time;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.Run;
import dev.colonnade.ecs.annotation.With;
import dev.colonnade.ecs.annotation.Without;

/** The thirty systems of a small game. */
@Module
final class Game {
  private int frame;
  private float cameraX;
  private long score;

  long getScore() {
    return score;
  }

  @Run
  @With(Weapon.class)
  @Without(Frozen.class)
  void updateVelocity(
      PositionView position, VelocityRef velocity, TargetView target, PositionLookup positions) {
    Entity enemy = target.entity();
    velocity.dx((position.y() - positions.y(enemy)) * GameRules.TURN_RATE);
    velocity.dy((positions.x(enemy) - position.x()) * GameRules.TURN_RATE);
  }

  @Run
  @With(Lifetime.class)
  void applyGravity(VelocityRef velocity) {
    velocity.dy(velocity.dy() - GameRules.GRAVITY);
  }

  @Run
  @With(Lifetime.class)
  void applyWind(VelocityRef velocity) {
    velocity.dx(velocity.dx() + GameRules.WIND);
  }

  @Run
  void clampVelocity(VelocityRef velocity) {
    velocity.dx(GameRules.clampSpeed(velocity.dx())).dy(GameRules.clampSpeed(velocity.dy()));
  }

  @Run
  @Without(Frozen.class)
  void updatePosition(PositionRef position, VelocityView velocity, Time time) {
    position
        .x(position.x() + velocity.dx() * time.delta())
        .y(position.y() + velocity.dy() * time.delta());
  }

  @Run
  @With(Velocity.class)
  void wrapPosition(PositionRef position) {
    position.x(GameRules.wrapCoordinate(position.x())).y(GameRules.wrapCoordinate(position.y()));
  }

  @Run
  void updateAngle(SpinRef spin) {
    spin.angle(spin.angle() + spin.rate());
  }

  @Run
  void wrapAngle(SpinRef spin) {
    spin.angle(GameRules.wrapAngle(spin.angle()));
  }

  @Run
  void decrementCooldown(WeaponRef weapon) {
    weapon.cooldown(weapon.cooldown() - 1);
  }

  @Run
  void spawnBullet(
      WeaponRef weapon,
      PositionView position,
      VelocityView velocity,
      TargetView target,
      World world) {
    if (weapon.cooldown() == 0) {
      weapon.cooldown(GameRules.RELOAD_FRAMES);
      world.spawn(
          position.get(), velocity.get(), new Lifetime(GameRules.FLIGHT_FRAMES), target.get());
    }
  }

  @Run
  void decrementLifetime(LifetimeRef lifetime) {
    lifetime.frames(lifetime.frames() - 1);
  }

  @Run
  void applyBulletDamage(LifetimeView lifetime, TargetView target, HealthLookup healths) {
    if (lifetime.frames() == 0) {
      Entity enemy = target.entity();
      healths.hp(enemy, healths.hp(enemy) - GameRules.DAMAGE);
    }
  }

  @Run
  void despawnExpired(Entity self, LifetimeView lifetime) {
    if (lifetime.frames() == 0) {
      self.despawn();
    }
  }

  @Run
  @Without(Burning.class)
  void addBurning(Entity self, HealthView health) {
    if (health.hp() < GameRules.BURNING_HP_THRESHOLD) {
      self.set(new Burning(Inputs.HEAT));
    }
  }

  @Run
  void applyBurnDamage(HealthRef health, BurningRef burning) {
    health.hp(health.hp() - 1);
    burning.heat(burning.heat() - GameRules.COOLING_RATE);
  }

  @Run
  void removeBurning(Entity self, BurningView burning) {
    if (burning.heat() <= 0) {
      self.remove(Burning.class);
    }
  }

  @Run
  void resetHealth(HealthRef health) {
    if (health.hp() <= 0) {
      health.hp(Inputs.MAX_HP);
    }
  }

  @Run
  void regenerateMana(ManaRef mana) {
    mana.value(mana.value() + GameRules.MANA_PER_FRAME);
  }

  @Run
  void convertManaToHealth(ManaRef mana, HealthRef health) {
    if (mana.value() >= GameRules.MAX_CHARGE) {
      mana.value(0);
      health.hp(health.hp() + GameRules.HEALING);
    }
  }

  @Run
  @Without(Frozen.class)
  void addFrozen(Entity self, ManaView mana) {
    if (mana.value() == 0) {
      self.add(Frozen.class);
    }
  }

  @Run
  @With(Frozen.class)
  void removeFrozen(Entity self, ManaView mana) {
    if (mana.value() > GameRules.UNFREEZE_MANA) {
      self.remove(Frozen.class);
    }
  }

  @Run
  void rechargeShield(ShieldRef shield) {
    shield.charge(Math.min(GameRules.MAX_CHARGE, shield.charge() + 1));
  }

  @Run
  void drainShield(ShieldRef shield, BurningView burning) {
    shield.charge(shield.charge() - burning.heat());
  }

  @Run
  void moveCamera() {
    cameraX = GameRules.getCameraX(frame++);
  }

  @Run
  void advanceSpriteFrame(SpriteRef sprite) {
    sprite.frame(GameRules.getNextSpriteFrame(sprite.frame()));
  }

  @Run
  void updateBounds(BoundsRef bounds, PositionView position) {
    bounds.left(position.x() - GameRules.RADIUS).right(position.x() + GameRules.RADIUS);
  }

  @Run
  @Without(Visible.class)
  void addVisible(Entity self, BoundsView bounds) {
    if (GameRules.isInViewport(bounds.left(), bounds.right(), cameraX)) {
      self.add(Visible.class);
    }
  }

  @Run
  @With(Visible.class)
  void removeVisible(Entity self, BoundsView bounds) {
    if (!GameRules.isInViewport(bounds.left(), bounds.right(), cameraX)) {
      self.remove(Visible.class);
    }
  }

  @Run
  @With(Visible.class)
  void sumVisibleFrames(SpriteView sprite) {
    score += sprite.frame();
  }

  @Run
  void sumHealth(HealthView health) {
    score += health.hp();
  }
}
