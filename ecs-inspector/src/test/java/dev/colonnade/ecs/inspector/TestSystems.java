package dev.colonnade.ecs.inspector;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.annotation.Changed;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.Related;
import dev.colonnade.ecs.annotation.Run;
import dev.colonnade.ecs.annotation.With;
import dev.colonnade.ecs.annotation.Without;
import dev.colonnade.ecs.inspector.TestComponents.Burning;
import dev.colonnade.ecs.inspector.TestComponents.Follows;
import dev.colonnade.ecs.inspector.TestComponents.Frozen;
import dev.colonnade.ecs.inspector.TestComponents.Health;
import dev.colonnade.ecs.inspector.TestComponents.Position;

/** The modules of the tests. */
final class TestSystems {
  private TestSystems() {}

  @Module
  static final class Activity {
    @Run
    @With(Position.class)
    @Without(Frozen.class)
    void freeze(Entity entity) {
      entity.add(Frozen.class);
    }

    @Run
    @With(Frozen.class)
    void thaw(Entity entity) {
      entity.remove(Frozen.class);
    }

    @Run
    @With(Burning.class)
    void burn(Entity entity) {
      entity.remove(Burning.class);
    }

    @Run
    void follow(@Related(Follows.class) Health leaderHealth) {}

    @Run
    void reportHealth(@Changed Health health) {}
  }
}
