package dev.colonnade.benchmarks.peer.artemis.unit;

import static com.artemis.Aspect.all;

import com.artemis.EntitySubscription;
import com.artemis.utils.IntBag;
import dev.colonnade.benchmarks.peer.Components.Health;
import dev.colonnade.benchmarks.peer.Components.Position;
import dev.colonnade.benchmarks.peer.Components.Velocity;
import dev.colonnade.benchmarks.peer.artemis.unit.UnitComponents.Attack;
import dev.colonnade.benchmarks.peer.artemis.unit.UnitComponents.Behavior;
import dev.colonnade.benchmarks.peer.artemis.unit.UnitComponents.Profile;
import dev.colonnade.benchmarks.peer.artemis.unit.UnitComponents.Progress;
import dev.colonnade.benchmarks.peer.artemis.unit.UnitComponents.Stamina;
import dev.colonnade.benchmarks.workload.GameRules;
import dev.colonnade.benchmarks.workload.Inputs;
import dev.colonnade.benchmarks.workload.LogicSize;
import dev.colonnade.benchmarks.workload.Population;
import dev.colonnade.benchmarks.workload.Stance;
import dev.colonnade.benchmarks.workload.UnitInputs;

/** One system that loops over its subscription's ids, as a {@code BaseEntitySystem} does. */
public final class ArtemisLogic extends ArtemisUnitScenario {
  private final EntitySubscription subscription;

  public ArtemisLogic(Population population, LogicSize size) {
    addRunOnceSystem(
        switch (size) {
          case SHORT -> this::runShortLogic;
          case MEDIUM -> this::runMediumLogic;
          case LONG -> this::runLongLogic;
        });
    populateWorld(population);
    subscription =
        getSubscription(
            all(
                Position.class,
                Velocity.class,
                Health.class,
                Stamina.class,
                Attack.class,
                Behavior.class,
                Progress.class,
                Profile.class));
  }

  private void runShortLogic() {
    IntBag entities = subscription.getEntities();
    int[] ids = entities.getData();
    float delta = world.delta;
    for (int i = 0, size = entities.size(); i < size; i++) {
      int unit = ids[i];
      Position position = positions.get(unit);
      Velocity velocity = velocities.get(unit);
      Health health = healths.get(unit);
      Stamina stamina = staminas.get(unit);
      Attack attack = attacks.get(unit);
      Behavior behavior = behaviors.get(unit);
      float speed = stamina.level > 20 && health.hp > 25 ? (behavior.alert ? 1.5f : 1) : 0.5f;
      position.x += velocity.dx * speed * delta;
      position.y += velocity.dy * speed * delta;
      if (velocity.dx < 0 ? position.x < 0 : position.x > UnitInputs.WORLD_SIZE) {
        velocity.dx = -velocity.dx;
      }
      if (velocity.dy < 0 ? position.y < 0 : position.y > UnitInputs.WORLD_SIZE) {
        velocity.dy = -velocity.dy;
      }
      stamina.level =
          Math.max(
              0,
              Math.min(
                  UnitInputs.MAX_STAMINA,
                  stamina.level + (behavior.alert ? -15 : stamina.recoveryRate) * delta));
      attack.cooldown -= 1;
      if (attack.cooldown <= 0) {
        attack.cooldown = UnitInputs.COOLDOWN_FRAMES;
        health.hp = health.hp > attack.damage ? health.hp - attack.damage : Inputs.MAX_HP;
        behavior.alert = health.hp < 50 || position.x < attack.range;
      }
    }
  }

  private void runMediumLogic() {
    IntBag entities = subscription.getEntities();
    int[] ids = entities.getData();
    float delta = world.delta;
    for (int i = 0, size = entities.size(); i < size; i++) {
      int unit = ids[i];
      Position position = positions.get(unit);
      Velocity velocity = velocities.get(unit);
      Health health = healths.get(unit);
      Stamina stamina = staminas.get(unit);
      Attack attack = attacks.get(unit);
      Behavior behavior = behaviors.get(unit);
      Progress progress = progresses.get(unit);
      float offsetX = UnitInputs.WORLD_SIZE / 2 - position.x;
      float offsetY = UnitInputs.WORLD_SIZE / 2 - position.y;
      float distance = (float) Math.sqrt(offsetX * offsetX + offsetY * offsetY) + 1;
      behavior.timer -= delta;
      if (behavior.timer <= 0) {
        behavior.stance =
            health.hp < 30 ? Stance.FLEE : stamina.level < 40 ? Stance.IDLE : Stance.CHARGE;
        behavior.timer = 1 + attack.damage / 8f;
      }
      float thrust =
          behavior.stance == Stance.CHARGE ? 40 : behavior.stance == Stance.FLEE ? -20 : 5;
      velocity.dx = velocity.dx * 0.98f + offsetX / distance * thrust * delta + UnitInputs.WIND;
      velocity.dy = velocity.dy * 0.98f + offsetY / distance * thrust * delta + UnitInputs.WIND;
      position.x = GameRules.wrapCoordinate(position.x + velocity.dx * delta);
      position.y = GameRules.wrapCoordinate(position.y + velocity.dy * delta);
      progress.pathLength += (Math.abs(velocity.dx) + Math.abs(velocity.dy)) * delta;
      if (behavior.stance == Stance.IDLE) {
        stamina.level = UnitInputs.recoverStamina(stamina.level, stamina.recoveryRate * delta);
      } else {
        stamina.level = Math.max(0, stamina.level - 8 * delta);
      }
      if (attack.cooldown > 0) {
        attack.cooldown -= 1;
      } else if (behavior.stance == Stance.FLEE) {
        attack.cooldown = 20;
        health.hp = Math.min(Inputs.MAX_HP, health.hp + 10);
      } else if (distance < attack.range * 3) {
        attack.cooldown = UnitInputs.COOLDOWN_FRAMES;
        health.hp = Math.max(1, health.hp - attack.damage);
        progress.experience += attack.damage;
      }
    }
  }

  private void runLongLogic() {
    IntBag entities = subscription.getEntities();
    int[] ids = entities.getData();
    float delta = world.delta;
    for (int i = 0, size = entities.size(); i < size; i++) {
      int unit = ids[i];
      Position position = positions.get(unit);
      Velocity velocity = velocities.get(unit);
      Health health = healths.get(unit);
      Stamina stamina = staminas.get(unit);
      Attack attack = attacks.get(unit);
      Behavior behavior = behaviors.get(unit);
      Progress progress = progresses.get(unit);
      Profile profile = profiles.get(unit);
      float offsetX = (profile.team == 0 ? 250 : 750) - position.x;
      float offsetY = 200 - position.y;
      float distance = (float) Math.sqrt(offsetX * offsetX + offsetY * offsetY) + 1;
      boolean inRange = distance < attack.range;
      boolean wounded = health.hp * 3 < profile.maxHp;
      float thrust = 0;
      behavior.timer -= delta;
      switch (behavior.stance) {
        case IDLE -> {
          stamina.level =
              UnitInputs.recoverStamina(stamina.level, 4 * stamina.recoveryRate * delta);
          if (behavior.timer <= 0 && stamina.level > 60) {
            behavior.stance = Stance.CHARGE;
            behavior.timer = 3;
            behavior.alert = true;
          }
        }
        case CHARGE -> {
          thrust = 40 + progress.rank;
          stamina.level = Math.max(0, stamina.level - 12 * delta);
          if (wounded) {
            behavior.stance = Stance.FLEE;
            behavior.timer = 2;
          } else if (stamina.level < 10 || (behavior.timer <= 0 && !inRange)) {
            behavior.stance = Stance.IDLE;
            behavior.timer = 1;
            behavior.alert = false;
          }
        }
        case FLEE -> {
          thrust = -25;
          if (behavior.timer <= 0) {
            health.hp = profile.maxHp;
            behavior.stance = Stance.IDLE;
            behavior.timer = 0.5f;
            behavior.alert = false;
          }
        }
      }
      velocity.dx = velocity.dx * 0.98f + offsetX / distance * thrust * delta + UnitInputs.WIND;
      velocity.dy = velocity.dy * 0.98f + offsetY / distance * thrust * delta + UnitInputs.WIND;
      float speed = (float) Math.sqrt(velocity.dx * velocity.dx + velocity.dy * velocity.dy);
      float maxSpeed = wounded ? 10 : 20 + progress.rank;
      if (speed > maxSpeed) {
        velocity.dx = velocity.dx * maxSpeed / speed;
        velocity.dy = velocity.dy * maxSpeed / speed;
        speed = maxSpeed;
      }
      position.x += velocity.dx * delta;
      position.y += velocity.dy * delta;
      if (position.x < 0 || position.x > UnitInputs.WORLD_SIZE) {
        position.x = position.x < 0 ? 0 : UnitInputs.WORLD_SIZE;
        velocity.dx = -velocity.dx;
      }
      if (position.y < 0 || position.y > UnitInputs.WORLD_SIZE) {
        position.y = position.y < 0 ? 0 : UnitInputs.WORLD_SIZE;
        velocity.dy = -velocity.dy;
      }
      progress.pathLength += speed * delta;
      if (attack.cooldown > 0) {
        attack.cooldown -= 1;
      } else if (behavior.alert) {
        int dealtDamage = inRange ? attack.damage * 2 : attack.damage;
        if (stamina.level < 30) {
          dealtDamage /= 2;
        }
        attack.cooldown = UnitInputs.COOLDOWN_FRAMES - progress.rank;
        health.hp = Math.max(1, health.hp - dealtDamage);
        progress.experience += dealtDamage + profile.name.length();
      }
      if (progress.experience >= 100L * (progress.rank + 1)) {
        progress.experience = 0;
        progress.rank = (byte) ((progress.rank + 1) % 10);
        attack.damage = (short) (5 + progress.rank);
      }
    }
  }
}
