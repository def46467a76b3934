package dev.colonnade.examples.arena.game;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.annotation.Query;
import dev.colonnade.ecs.annotation.With;

@Query
@With(Gem.class)
public interface Gems {
  Entity entity();

  Position position();
}
