package dev.colonnade.benchmarks.colonnade.component;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.annotation.Query;

@Query
public interface BodyRow {
  Entity entity();

  PositionView position();

  VelocityView velocity();

  HealthRef health();
}
