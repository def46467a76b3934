package game;

import dev.colonnade.ecs.Time;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.Run;
import dev.colonnade.ecs.annotation.Without;

@Module
final class Physics {
  private final float gravity;

  Physics(float gravity) {
    this.gravity = gravity;
  }

  @Run
  @Without(Frozen.class)
  void fall(VelocityRef v, Time time) {
    v.dy(v.dy() - gravity * time.delta());
  }

  @Run
  void move(PositionRef p, VelocityView v, Time time) {
    p.x(p.x() + v.dx() * time.delta());
    p.y(p.y() + v.dy() * time.delta());
  }
}
