package dev.colonnade.examples.survivors.enemy;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.Prefab;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.annotation.InState;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.OnEvent;
import dev.colonnade.ecs.annotation.Phase;
import dev.colonnade.ecs.annotation.Res;
import dev.colonnade.ecs.annotation.Run;
import dev.colonnade.ecs.annotation.Single;
import dev.colonnade.ecs.annotation.With;
import dev.colonnade.examples.survivors.combat.Damage;
import dev.colonnade.examples.survivors.combat.Fire;
import dev.colonnade.examples.survivors.combat.SpatialHash;
import dev.colonnade.examples.survivors.hero.Hero;
import dev.colonnade.examples.survivors.movement.HeadingRef;
import dev.colonnade.examples.survivors.movement.HeadingView;
import dev.colonnade.examples.survivors.movement.Lifetime;
import dev.colonnade.examples.survivors.movement.Position;
import dev.colonnade.examples.survivors.movement.PositionView;
import dev.colonnade.examples.survivors.movement.Size;
import dev.colonnade.examples.survivors.movement.SizeView;
import dev.colonnade.examples.survivors.movement.Vectors;
import dev.colonnade.examples.survivors.movement.Velocity;
import dev.colonnade.examples.survivors.movement.VelocityRef;
import dev.colonnade.examples.survivors.sprite.Look;
import dev.colonnade.examples.survivors.sprite.Sprite;
import dev.colonnade.examples.survivors.state.GameState.Running;

/** The steering and firing systems of enemies. */
@Module
@InState(Running.class)
public final class EnemyBehavior {
  /** The speed at which two coincident enemies separate, in units per second. */
  private static final float SEPARATION_SPEED = 120;

  private static final Prefab<String> BOLT =
      Prefab.of(new Bolt(6), new Sprite(Look.BOLT), new Size(11), Lifetime.of(4));

  @Run(Phase.FIXED_UPDATE)
  void chaseHero(ChasersBatch batch, @Single Hero hero) {
    float heroX = hero.position().x();
    float heroY = hero.position().y();
    float[] x = batch.position().x();
    float[] y = batch.position().y();
    float[] speed = batch.chase().speed();
    float[] swirl = batch.chase().swirl();
    float[] dx = batch.velocity().dx();
    float[] dy = batch.velocity().dy();
    for (int row = 0, size = batch.size(); row < size; row++) {
      float toX = heroX - x[row];
      float toY = heroY - y[row];
      float scale = Vectors.computeScale(1, toX, toY);
      dx[row] = (toX * speed[row] + toY * swirl[row]) * scale;
      dy[row] = (toY * speed[row] - toX * swirl[row]) * scale;
    }
  }

  /**
   * Steers each enemy away from neighbours of equal or larger radius, and slows it for those ahead.
   * It writes only its own row, so it can run in parallel.
   */
  @Run(value = Phase.FIXED_UPDATE, parallel = true)
  @With(Chase.class)
  void applySeparation(
      VelocityRef velocity, PositionView position, SizeView size, @Res SpatialHash hash) {
    float separationRadius = size.radius() * 2.2f;
    float inverseSpeed = Vectors.computeScale(1, velocity.dx(), velocity.dy());
    float pushX = 0;
    float pushY = 0;
    float obstruction = 0;
    for (SpatialHash.Cursor cursor = hash.createCursor(position, separationRadius);
        cursor.next(); ) {
      if (cursor.getRadius() >= size.radius()) {
        float overlap =
            clampToNonNegative(
                Vectors.computeScale(1, cursor.getOffsetX(), cursor.getOffsetY())
                    - 1 / separationRadius);
        float forwardDistance =
            (cursor.getOffsetX() * velocity.dx() + cursor.getOffsetY() * velocity.dy())
                * inverseSpeed;
        pushX -= cursor.getOffsetX() * overlap;
        pushY -= cursor.getOffsetY() * overlap;
        obstruction += clampToNonNegative(forwardDistance) * overlap;
      }
    }
    float speedFactor = Math.max(0, 1 - 2 * obstruction);
    velocity.dx(velocity.dx() * speedFactor + pushX * SEPARATION_SPEED);
    velocity.dy(velocity.dy() * speedFactor + pushY * SEPARATION_SPEED);
  }

  /** Returns {@code max(0, value)} without a branch. */
  private static float clampToNonNegative(float value) {
    return (value + Math.abs(value)) / 2;
  }

  @Run(Phase.FIXED_UPDATE)
  @With(Turret.class)
  void aimTurret(HeadingRef heading, PositionView position, @Single Hero hero) {
    float dx = hero.position().x() - position.x();
    float dy = hero.position().y() - position.y();
    float scale = Vectors.computeScale(1, dx, dy);
    heading.x(dx * scale).y(dy * scale);
  }

  @OnEvent
  void fireBolt(Fire fire, TurretView turret, Position origin, HeadingView heading, World world) {
    world.spawn(
        BOLT,
        origin,
        new Velocity(heading.x() * turret.boltSpeed(), heading.y() * turret.boltSpeed()));
  }

  @Run(Phase.FIXED_UPDATE)
  void collideBolt(Entity self, BoltView bolt, PositionView position, @Single Hero hero) {
    if (Vectors.computeDistance(position, hero.position()) < hero.body().radius()) {
      hero.entity().emit(new Damage(bolt.damage()));
      self.despawn();
    }
  }
}
