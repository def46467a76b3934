package dev.colonnade.examples.particles;

import dev.colonnade.ecs.annotation.Query;

@Query
interface Spark {
  PositionView position();

  VelocityView velocity();

  LifetimeView lifetime();

  ColourView colour();
}
