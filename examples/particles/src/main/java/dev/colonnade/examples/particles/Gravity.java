package dev.colonnade.examples.particles;

import dev.colonnade.ecs.Time;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.Run;

/** Accelerates every entity that has a velocity towards the star at the origin. */
@Module
final class Gravity {
  /** Added to the squared distance, so that the acceleration is finite at the origin. */
  private static final float SOFTENING = 0.01f;

  private final float mass;

  Gravity(float mass) {
    this.mass = mass;
  }

  @Run
  void applyGravity(PositionView p, VelocityRef v, Time time) {
    float distanceSquared = p.x() * p.x() + p.y() * p.y() + SOFTENING;
    float velocityScale =
        mass * time.delta() / (distanceSquared * (float) Math.sqrt(distanceSquared));
    v.dx(v.dx() - p.x() * velocityScale);
    v.dy(v.dy() - p.y() * velocityScale);
  }

  @Run
  void applyVelocity(PositionRef p, VelocityView v, Time time) {
    p.x(p.x() + v.dx() * time.delta());
    p.y(p.y() + v.dy() * time.delta());
  }
}
