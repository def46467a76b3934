package dev.colonnade.examples.survivors.movement;

import com.badlogic.gdx.math.MathUtils;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.Time;
import dev.colonnade.ecs.annotation.InState;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.OnAdd;
import dev.colonnade.ecs.annotation.Parent;
import dev.colonnade.ecs.annotation.Phase;
import dev.colonnade.ecs.annotation.Run;
import dev.colonnade.examples.survivors.state.GameState.Running;

/** Integrates velocity, heading, mount angle, growth and lifetime. */
@Module
@InState(Running.class)
public final class Movement {
  /** The weight of the velocity direction in the heading, per unit travelled. */
  private static final float TURN_RATE = 0.12f;

  @Run(Phase.FIXED_UPDATE)
  void applyVelocity(PositionRef position, VelocityView velocity, Time time) {
    position.x(position.x() + velocity.dx() * time.delta());
    position.y(position.y() + velocity.dy() * time.delta());
  }

  @Run(Phase.FIXED_UPDATE)
  void updateHeading(HeadingRef heading, VelocityView velocity, Time time) {
    float x = heading.x() + velocity.dx() * time.delta() * TURN_RATE;
    float y = heading.y() + velocity.dy() * time.delta() * TURN_RATE;
    float scale = Vectors.computeScale(1, x, y);
    heading.x(x * scale).y(y * scale);
  }

  @Run(Phase.FIXED_UPDATE)
  void orbitParent(PositionRef position, MountRef mount, @Parent PositionView parent, Time time) {
    mount.angle((mount.angle() + mount.spin() * time.delta()) % MathUtils.PI2);
    updateMountedPosition(position, mount, parent);
  }

  /** Prevents a new child from being interpolated from the origin. */
  @OnAdd(Mount.class)
  void initializeMountedPosition(
      PositionRef position,
      PreviousPositionRef previous,
      MountView mount,
      @Parent PositionView parent) {
    updateMountedPosition(position, mount, parent);
    previous.x(position.x()).y(position.y());
  }

  @Run(Phase.FIXED_UPDATE)
  void applyGrowth(SizeRef size, GrowthView growth, Time time) {
    size.radius(size.radius() + growth.speed() * time.delta());
  }

  @Run(Phase.FIXED_UPDATE)
  void advanceAge(Entity self, LifetimeRef lifetime, Time time) {
    lifetime.age(lifetime.age() + time.delta());
    if (lifetime.age() >= lifetime.limit()) {
      self.despawn();
    }
  }

  private static void updateMountedPosition(
      PositionRef position, MountView mount, PositionView parent) {
    position.x(parent.x() + mount.distance() * MathUtils.cos(mount.angle()));
    position.y(parent.y() + mount.distance() * MathUtils.sin(mount.angle()));
  }
}
