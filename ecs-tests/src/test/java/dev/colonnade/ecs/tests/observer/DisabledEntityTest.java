package dev.colonnade.ecs.tests.observer;

import dev.colonnade.ecs.ChildOf;
import dev.colonnade.ecs.Disabled;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.OnAdd;
import dev.colonnade.ecs.annotation.OnRemove;
import dev.colonnade.ecs.annotation.Res;
import dev.colonnade.ecs.tests.fixture.ExecutionMode;
import dev.colonnade.ecs.tests.fixture.Log;
import dev.colonnade.ecs.tests.fixture.Position;
import dev.colonnade.ecs.tests.fixture.PositionView;
import dev.colonnade.ecs.tests.fixture.WorldTestBase;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Add and remove observers stay paired when an entity is disabled between them. */
class DisabledEntityTest extends WorldTestBase {
  @Module
  static final class Pairing {
    @OnAdd(Position.class)
    void logAdd(PositionView position, @Res Log log) {
      log.add("add " + (int) position.x());
    }

    @OnRemove(Position.class)
    void logRemove(PositionView position, @Res Log log) {
      log.add("remove " + (int) position.x());
    }
  }

  @ParameterizedTest
  @EnumSource
  void everyRemovalOfADisabledEntitysComponentIsObserved(ExecutionMode mode) {
    DisabledEntityTest_PairingModule.importInto(world);
    Entity parent = world.spawn();
    mode.run(
        world,
        () -> {
          spawnAt(1).disable().despawn();
          spawnAt(2).disable().remove(Position.class);
          spawnAt(3, new ChildOf(parent));
          parent.disableTree().despawn();
          spawnAt(4, new Disabled());
        });
    world.clear();
    assertLogged(
        "add 1", "remove 1", "add 2", "remove 2", "add 3", "remove 3", "add 4", "remove 4");
  }

  @Test
  void builderObserversIgnoreDisabledUnlessTheyNameIt() {
    world.observer("add").onAdd(Position.class, entity -> log.add("add " + getX(entity)));
    world
        .observer("remove")
        .onRemove(Position.class, (entity, _) -> log.add("remove " + getX(entity)));
    world
        .observer("enabled")
        .without(Disabled.class)
        .onAdd(Position.class, _ -> log.add("enabled"));
    world.observer("disabled").with(Disabled.class).onAdd(Position.class, _ -> log.add("disabled"));
    spawnAt(1, new Disabled()).enable().despawn();
    spawnAt(2).disable().despawn();
    assertLogged("add 1", "disabled", "remove 1", "add 2", "enabled", "remove 2");
  }
}
