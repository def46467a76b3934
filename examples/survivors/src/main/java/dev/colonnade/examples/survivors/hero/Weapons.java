package dev.colonnade.examples.survivors.hero;

import com.badlogic.gdx.math.MathUtils;
import dev.colonnade.ecs.ChildOf;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.Prefab;
import dev.colonnade.ecs.Time;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.annotation.InState;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.OnEvent;
import dev.colonnade.ecs.annotation.Parent;
import dev.colonnade.ecs.annotation.Phase;
import dev.colonnade.ecs.annotation.Related;
import dev.colonnade.ecs.annotation.Res;
import dev.colonnade.ecs.annotation.Run;
import dev.colonnade.ecs.annotation.With;
import dev.colonnade.ecs.annotation.Without;
import dev.colonnade.examples.survivors.combat.Damage;
import dev.colonnade.examples.survivors.combat.Fire;
import dev.colonnade.examples.survivors.combat.Hazard;
import dev.colonnade.examples.survivors.combat.HealthLookup;
import dev.colonnade.examples.survivors.combat.SpatialHash;
import dev.colonnade.examples.survivors.movement.Growth;
import dev.colonnade.examples.survivors.movement.Heading;
import dev.colonnade.examples.survivors.movement.HeadingRef;
import dev.colonnade.examples.survivors.movement.HeadingView;
import dev.colonnade.examples.survivors.movement.Lifetime;
import dev.colonnade.examples.survivors.movement.Mount;
import dev.colonnade.examples.survivors.movement.MountView;
import dev.colonnade.examples.survivors.movement.Position;
import dev.colonnade.examples.survivors.movement.PositionView;
import dev.colonnade.examples.survivors.movement.Size;
import dev.colonnade.examples.survivors.movement.SizeView;
import dev.colonnade.examples.survivors.movement.Vectors;
import dev.colonnade.examples.survivors.movement.Velocity;
import dev.colonnade.examples.survivors.movement.VelocityRef;
import dev.colonnade.examples.survivors.sprite.Exhaust;
import dev.colonnade.examples.survivors.sprite.Look;
import dev.colonnade.examples.survivors.sprite.Sprite;
import dev.colonnade.examples.survivors.state.GameState.Running;

/** The hero's missiles, blades and pulse, which all fire automatically. */
@Module
@InState(Running.class)
public final class Weapons {
  private static final float MISSILE_DAMAGE = 10;
  private static final float MISSILE_SPEED = 460;
  private static final float MISSILE_STEERING_RATE = 7;
  private static final float MISSILE_TARGET_RANGE = 380;

  private static final Prefab<String> MISSILE =
      Prefab.of(new Missile(MISSILE_DAMAGE), new Sprite(Look.MISSILE), new Size(7))
          .with(Lifetime.of(1.6f), new Exhaust());
  private static final Prefab<String> BLADE =
      Prefab.of(new Blade(), new Hazard(260), new Sprite(Look.BLADE), new Size(14));
  private static final Prefab<String> SHOCKWAVE =
      Prefab.of(new Hazard(36), new Sprite(Look.SHOCKWAVE), Lifetime.of(0.6f));

  @OnEvent
  @With(MissileRack.class)
  void launchMissiles(
      Fire fire,
      @Parent Position origin,
      @Parent HeadingView heading,
      @Parent ArsenalView arsenal,
      World world) {
    float headingAngle = MathUtils.atan2(heading.y(), heading.x());
    for (int missile = 0; missile < arsenal.missiles(); missile++) {
      float angle = headingAngle + MathUtils.PI2 * missile / arsenal.missiles();
      float x = MathUtils.cos(angle);
      float y = MathUtils.sin(angle);
      Velocity velocity = new Velocity(x * MISSILE_SPEED, y * MISSILE_SPEED);
      world.spawn(MISSILE, origin, new Heading(x, y), velocity);
    }
  }

  @Run(Phase.FIXED_UPDATE)
  @With(Missile.class)
  @Without(Targets.class)
  void acquireTarget(
      Entity missile, PositionView position, @Res SpatialHash hash, HealthLookup health) {
    // Skips an enemy whose incoming missiles already deal lethal damage.
    Entity target =
        hash.findNearest(
            position,
            MISSILE_TARGET_RANGE,
            enemy -> enemy.sourceCount(Targets.class) * MISSILE_DAMAGE < health.points(enemy));
    if (target != null) {
      missile.set(new Targets(target));
    }
  }

  @Run(Phase.FIXED_UPDATE)
  void steerMissile(
      VelocityRef velocity,
      PositionView position,
      @Related(Targets.class) PositionView prey,
      Time time) {
    float dx = prey.x() - position.x();
    float dy = prey.y() - position.y();
    float scale = Vectors.computeScale(MISSILE_SPEED, dx, dy);
    velocity.dx(MathUtils.lerp(velocity.dx(), dx * scale, MISSILE_STEERING_RATE * time.delta()));
    velocity.dy(MathUtils.lerp(velocity.dy(), dy * scale, MISSILE_STEERING_RATE * time.delta()));
  }

  @Run(Phase.FIXED_UPDATE)
  void collideMissile(
      Entity self,
      MissileView missile,
      PositionView position,
      SizeView size,
      @Res SpatialHash hash) {
    hash.forEachOverlapping(
        position,
        size.radius(),
        enemy -> {
          if (self.isAlive()) {
            enemy.emit(new Damage(missile.damage()));
            self.despawn();
          }
        });
  }

  @OnEvent
  @With(PulseEmitter.class)
  void spawnShockwave(
      Fire fire, @Parent Position origin, @Parent ArsenalView arsenal, World world) {
    world.spawn(SHOCKWAVE, origin, new Growth(150 + 45 * arsenal.pulse()));
  }

  @Run(Phase.FIXED_UPDATE)
  void synchronizeBlades(Entity hero, ArsenalView arsenal, BladesQuery blades, World world) {
    if (blades.count() != arsenal.blades()) {
      blades.despawnAll();
      for (int blade = 0; blade < arsenal.blades(); blade++) {
        float angle = MathUtils.PI2 * blade / arsenal.blades();
        world.spawn(BLADE, new ChildOf(hero), new Mount(70 + 3 * arsenal.blades(), angle, 3.2f));
      }
    }
  }

  @Run(Phase.FIXED_UPDATE)
  @With(Blade.class)
  void rotateBlade(HeadingRef heading, MountView mount) {
    heading.x(MathUtils.cos(mount.angle() * 4)).y(MathUtils.sin(mount.angle() * 4));
  }
}
