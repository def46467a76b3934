package game;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.annotation.Bundle;
import dev.colonnade.ecs.annotation.Component;
import dev.colonnade.ecs.annotation.Embedded;
import dev.colonnade.ecs.annotation.Relation;
import dev.colonnade.ecs.annotation.Saved;
import java.util.List;
import java.util.Map;

/** Components with every kind of field. */
final class Components {
  enum Bay {
    HOLD,
    DECK
  }

  record Span(short from, short to) {}

  @Component
  @Saved
  record Cargo(List<String> goods, Bay bay, @Embedded Span box, int[] weights) {}

  @Component
  record Label(
      String text,
      boolean shown,
      char sign,
      byte layer,
      double scale,
      List<String> tags,
      Map<String, Integer> counts) {}

  @Component(provides = Aging.class)
  record Crew(long age) {}

  @Component
  record Mount(int offset) {}

  @Component
  record Memory(Entity lastSeen) {}

  @Relation
  record Targets(Entity target) {}

  @Bundle
  record Drone(Position position, Velocity velocity) {}
}
