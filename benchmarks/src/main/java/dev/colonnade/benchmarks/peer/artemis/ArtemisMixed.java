package dev.colonnade.benchmarks.peer.artemis;

import static com.artemis.Aspect.all;

import com.artemis.Archetype;
import com.artemis.ComponentMapper;
import dev.colonnade.benchmarks.peer.Components.Burning;
import dev.colonnade.benchmarks.peer.Components.Health;
import dev.colonnade.benchmarks.peer.Components.Position;
import dev.colonnade.benchmarks.peer.Components.Velocity;
import dev.colonnade.benchmarks.peer.artemis.GameComponents.Bounds;
import dev.colonnade.benchmarks.peer.artemis.GameComponents.Frozen;
import dev.colonnade.benchmarks.peer.artemis.GameComponents.Lifetime;
import dev.colonnade.benchmarks.peer.artemis.GameComponents.Link;
import dev.colonnade.benchmarks.peer.artemis.GameComponents.Mana;
import dev.colonnade.benchmarks.peer.artemis.GameComponents.Shield;
import dev.colonnade.benchmarks.peer.artemis.GameComponents.Spin;
import dev.colonnade.benchmarks.peer.artemis.GameComponents.Sprite;
import dev.colonnade.benchmarks.peer.artemis.GameComponents.Visible;
import dev.colonnade.benchmarks.peer.artemis.GameComponents.Weapon;
import dev.colonnade.benchmarks.workload.Digest;
import dev.colonnade.benchmarks.workload.GameRules;
import dev.colonnade.benchmarks.workload.Inputs;
import java.util.List;

/** The thirty systems of a small game. */
@SuppressWarnings("NullAway.Init") // createWorld() injects the mappers.
public final class ArtemisMixed extends ArtemisScenario {
  ComponentMapper<Link> targets;
  ComponentMapper<Mana> manas;
  ComponentMapper<Shield> shields;
  ComponentMapper<Weapon> weapons;
  ComponentMapper<Spin> spins;
  ComponentMapper<Sprite> sprites;
  ComponentMapper<Lifetime> lifetimes;
  ComponentMapper<Bounds> bounds;
  ComponentMapper<Frozen> frozen;
  ComponentMapper<Visible> visible;

  private final Archetype bullet;
  private int frame;
  private float cameraX;
  private long score;

  public ArtemisMixed(int unitCount, int propCount) {
    addMovementSystems();
    addCombatSystems();
    addManaSystems();
    addRenderSystems();
    createWorld();
    bullet = createArchetype(List.of(Position.class, Velocity.class, Lifetime.class, Link.class));
    int[] entities = spawnBodies(unitCount);
    int[] order = Inputs.createShuffledIndexes(unitCount);
    for (int i = 0; i < unitCount; i++) {
      int unit = entities[i];
      targets.create(unit).entity = entities[order[i]];
      weapons.create(unit).cooldown = 1 + i % GameRules.RELOAD_FRAMES;
      sprites.create(unit);
      bounds.create(unit);
      if (i % 2 == 0) {
        manas.create(unit).value = i % 100;
      }
      if (i % 3 == 0) {
        shields.create(unit);
      }
    }
    for (int i = 0; i < propCount; i++) {
      int prop = world.create();
      positions.create(prop).initializeFields(i);
      sprites.create(prop);
      bounds.create(prop);
      spins.create(prop).rate = Inputs.getDx(i);
    }
  }

  private void addMovementSystems() {
    addForEachSystem(
        all(Position.class, Velocity.class, Link.class, Weapon.class).exclude(Frozen.class),
        entity -> {
          Position target = positions.get(targets.get(entity).entity);
          Position position = positions.get(entity);
          Velocity velocity = velocities.get(entity);
          velocity.dx = (position.y - target.y) * GameRules.TURN_RATE;
          velocity.dy = (target.x - position.x) * GameRules.TURN_RATE;
        });
    addForEachSystem(
        all(Velocity.class, Lifetime.class),
        entity -> velocities.get(entity).dy -= GameRules.GRAVITY);
    addForEachSystem(
        all(Velocity.class, Lifetime.class), entity -> velocities.get(entity).dx += GameRules.WIND);
    addForEachSystem(
        all(Velocity.class),
        entity -> {
          Velocity velocity = velocities.get(entity);
          velocity.dx = GameRules.clampSpeed(velocity.dx);
          velocity.dy = GameRules.clampSpeed(velocity.dy);
        });
    addForEachSystem(
        all(Position.class, Velocity.class).exclude(Frozen.class), this::updatePosition);
    addForEachSystem(
        all(Position.class, Velocity.class),
        entity -> {
          Position position = positions.get(entity);
          position.x = GameRules.wrapCoordinate(position.x);
          position.y = GameRules.wrapCoordinate(position.y);
        });
    addForEachSystem(
        all(Spin.class),
        entity -> {
          Spin spin = spins.get(entity);
          spin.angle += spin.rate;
        });
    addForEachSystem(
        all(Spin.class),
        entity -> {
          Spin spin = spins.get(entity);
          spin.angle = GameRules.wrapAngle(spin.angle);
        });
  }

  private void addCombatSystems() {
    addForEachSystem(all(Weapon.class), entity -> weapons.get(entity).cooldown--);
    addForEachSystem(
        all(Weapon.class, Position.class, Velocity.class, Link.class), this::spawnBullet);
    addForEachSystem(all(Lifetime.class), entity -> lifetimes.get(entity).frames--);
    addForEachSystem(
        all(Lifetime.class, Link.class),
        entity -> {
          if (lifetimes.get(entity).frames == 0) {
            healths.get(targets.get(entity).entity).hp -= GameRules.DAMAGE;
          }
        });
    addForEachSystem(
        all(Lifetime.class),
        entity -> {
          if (lifetimes.get(entity).frames == 0) {
            world.delete(entity);
          }
        });
    addForEachSystem(
        all(Health.class).exclude(Burning.class),
        entity -> {
          if (healths.get(entity).hp < GameRules.BURNING_HP_THRESHOLD) {
            burnings.create(entity).initializeFields();
          }
        });
    addForEachSystem(
        all(Health.class, Burning.class),
        entity -> {
          healths.get(entity).hp--;
          burnings.get(entity).heat -= GameRules.COOLING_RATE;
        });
    addForEachSystem(
        all(Burning.class),
        entity -> {
          if (burnings.get(entity).heat <= 0) {
            burnings.remove(entity);
          }
        });
    addForEachSystem(
        all(Health.class),
        entity -> {
          Health health = healths.get(entity);
          if (health.hp <= 0) {
            health.hp = Inputs.MAX_HP;
          }
        });
  }

  private void spawnBullet(int unit) {
    Weapon weapon = weapons.get(unit);
    if (weapon.cooldown == 0) {
      weapon.cooldown = GameRules.RELOAD_FRAMES;
      int bulletEntity = world.create(bullet);
      Position unitPosition = positions.get(unit);
      Position position = positions.get(bulletEntity);
      position.x = unitPosition.x;
      position.y = unitPosition.y;
      Velocity unitVelocity = velocities.get(unit);
      Velocity velocity = velocities.get(bulletEntity);
      velocity.dx = unitVelocity.dx;
      velocity.dy = unitVelocity.dy;
      lifetimes.get(bulletEntity).frames = GameRules.FLIGHT_FRAMES;
      targets.get(bulletEntity).entity = targets.get(unit).entity;
    }
  }

  private void addManaSystems() {
    addForEachSystem(
        all(Mana.class), entity -> manas.get(entity).value += GameRules.MANA_PER_FRAME);
    addForEachSystem(
        all(Mana.class, Health.class),
        entity -> {
          Mana mana = manas.get(entity);
          if (mana.value >= GameRules.MAX_CHARGE) {
            mana.value = 0;
            healths.get(entity).hp += GameRules.HEALING;
          }
        });
    addForEachSystem(
        all(Mana.class).exclude(Frozen.class),
        entity -> {
          if (manas.get(entity).value == 0) {
            frozen.create(entity);
          }
        });
    addForEachSystem(
        all(Mana.class, Frozen.class),
        entity -> {
          if (manas.get(entity).value > GameRules.UNFREEZE_MANA) {
            frozen.remove(entity);
          }
        });
    addForEachSystem(
        all(Shield.class),
        entity -> {
          Shield shield = shields.get(entity);
          shield.charge = Math.min(GameRules.MAX_CHARGE, shield.charge + 1);
        });
    addForEachSystem(
        all(Shield.class, Burning.class),
        entity -> shields.get(entity).charge -= burnings.get(entity).heat);
  }

  private void addRenderSystems() {
    addRunOnceSystem(() -> cameraX = GameRules.getCameraX(frame++));
    addForEachSystem(
        all(Sprite.class),
        entity -> {
          Sprite sprite = sprites.get(entity);
          sprite.frame = GameRules.getNextSpriteFrame(sprite.frame);
        });
    addForEachSystem(
        all(Bounds.class, Position.class),
        entity -> {
          Bounds entityBounds = bounds.get(entity);
          float x = positions.get(entity).x;
          entityBounds.left = x - GameRules.RADIUS;
          entityBounds.right = x + GameRules.RADIUS;
        });
    addForEachSystem(
        all(Bounds.class).exclude(Visible.class),
        entity -> {
          if (isInViewport(entity)) {
            visible.create(entity);
          }
        });
    addForEachSystem(
        all(Bounds.class, Visible.class),
        entity -> {
          if (!isInViewport(entity)) {
            visible.remove(entity);
          }
        });
    addForEachSystem(
        all(Sprite.class, Visible.class), entity -> score += sprites.get(entity).frame);
    addForEachSystem(all(Health.class), entity -> score += healths.get(entity).hp);
  }

  private boolean isInViewport(int entity) {
    Bounds entityBounds = bounds.get(entity);
    return GameRules.isInViewport(entityBounds.left, entityBounds.right, cameraX);
  }

  @Override
  public long computeChecksum() {
    return score
        + hashPositions()
        + hashBodies()
        + streamMatches(all(Shield.class))
            .mapToLong(entity -> Digest.hashFields(shields.get(entity).charge))
            .sum()
        + streamMatches(all(Spin.class))
            .mapToLong(entity -> Digest.hashFields(spins.get(entity).angle))
            .sum();
  }
}
