package dev.colonnade.examples.survivors.enemy;

import dev.colonnade.ecs.annotation.Query;
import dev.colonnade.examples.survivors.movement.PositionView;
import dev.colonnade.examples.survivors.movement.VelocityRef;

/** The enemies that steer towards the hero. */
@Query
interface Chasers {
  PositionView position();

  ChaseView chase();

  VelocityRef velocity();
}
