package game;

import dev.colonnade.ecs.annotation.Before;
import dev.colonnade.ecs.annotation.Changed;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.Run;
import engine.MovingQuery;
import engine.SpeedRef;

@Module(imports = engine.Motion.class)
final class Motion {
  @Run
  @Before(value = "applySpeed", module = engine.Motion.class)
  void increaseSpeed(SpeedRef speed, MovingQuery moving) {
    speed.dx(speed.dx() + moving.count());
  }

  @Run
  void copyChangedPosition(@Changed engine.PositionView libraryPosition, PositionRef gamePosition) {
    gamePosition.observedX(libraryPosition.x());
  }
}
