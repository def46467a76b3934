package engine;

import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.Run;

@Module
public final class Motion {
  @Run
  void applySpeed(PositionRef position, SpeedView speed) {
    position.x(position.x() + speed.dx());
  }

  @Run
  void incrementAge(Aging aging) {
    aging.age(aging.age() + 1);
  }
}
