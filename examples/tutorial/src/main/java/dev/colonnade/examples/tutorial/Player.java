package dev.colonnade.examples.tutorial;

import dev.colonnade.ecs.annotation.Query;

@Query
interface Player {
  PositionView position();

  BasketRef basket();
}
