package dev.colonnade.examples.arena.client;

import dev.colonnade.ecs.annotation.Query;
import dev.colonnade.examples.arena.game.Position;

@Query
interface Histories {
  Position position();

  PositionHistoryView history();
}
