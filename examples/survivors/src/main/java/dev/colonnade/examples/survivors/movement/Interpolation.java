package dev.colonnade.examples.survivors.movement;

import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.OnAdd;
import dev.colonnade.ecs.annotation.Phase;
import dev.colonnade.ecs.annotation.Run;

/**
 * Updates {@link PreviousPosition}, so that frames can interpolate between two fixed steps. It also
 * runs during a pause, so that both positions become equal.
 */
@Module
public final class Interpolation {
  @OnAdd(PreviousPosition.class)
  void initializePreviousPosition(PreviousPositionRef previous, PositionView position) {
    storePreviousPosition(previous, position);
  }

  @Run(Phase.FIXED_UPDATE)
  void storePreviousPosition(PreviousPositionRef previous, PositionView position) {
    previous.x(position.x()).y(position.y());
  }
}
