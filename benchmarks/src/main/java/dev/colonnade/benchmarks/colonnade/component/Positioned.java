package dev.colonnade.benchmarks.colonnade.component;

import dev.colonnade.ecs.annotation.Query;

@Query
public interface Positioned {
  PositionView position();
}
