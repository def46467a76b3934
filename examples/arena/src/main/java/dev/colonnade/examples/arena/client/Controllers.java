package dev.colonnade.examples.arena.client;

import dev.colonnade.ecs.annotation.Query;
import dev.colonnade.examples.arena.game.Controls;

@Query
interface Controllers {
  Controls controls();
}
