package dev.colonnade.examples.arena.game;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.annotation.Query;

/** The units, drones and gems. */
@Query
public interface Bodies {
  Entity entity();

  Position position();
}
