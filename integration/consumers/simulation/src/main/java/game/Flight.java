package game;

import dev.colonnade.ecs.Time;
import dev.colonnade.ecs.annotation.After;
import dev.colonnade.ecs.annotation.Changed;
import dev.colonnade.ecs.annotation.Maybe;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.Parent;
import dev.colonnade.ecs.annotation.Phase;
import dev.colonnade.ecs.annotation.Res;
import dev.colonnade.ecs.annotation.Run;
import dev.colonnade.ecs.annotation.With;

@Module
final class Flight {
  @Run(Phase.FIXED_UPDATE)
  void applyVelocity(MovingBatch batch, Time time) {
    float[] x = batch.position().x();
    float[] dx = batch.velocity().dx();
    for (int row = 0; row < batch.size(); row++) {
      x[row] += dx[row] * time.delta();
    }
  }

  @Run
  @After("followParent")
  @With(Velocity.class)
  void countMove(@Changed PositionView position, @Res EventLog eventLog) {
    eventLog.moveCount++;
  }

  @Run
  void followParent(
      PositionRef position, Components_MountView mount, @Parent @Maybe PositionView parent) {
    position.x(mount.offset() + (parent == null ? 0 : parent.x()));
  }

  @Run(parallel = true)
  void incrementAge(Aging aging) {
    aging.age(aging.age() + 1);
  }

  @Run(every = 1)
  void countIntervalRun(@Res EventLog eventLog) {
    eventLog.intervalRunCount++;
  }
}
