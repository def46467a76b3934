package dev.colonnade.ecs.tests.schedule;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.WatchHandle;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.annotation.Component;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.Run;
import dev.colonnade.ecs.tests.fixture.Health;
import dev.colonnade.ecs.tests.fixture.HealthRef;
import dev.colonnade.ecs.tests.fixture.HealthView;
import dev.colonnade.ecs.tests.fixture.WorldTestBase;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class WatchTest extends WorldTestBase {
  @Component
  @SuppressWarnings("ArrayRecordComponent") // A watch must see a write inside an array.
  record Path(int[] steps, List<String> names) {}

  record Unregistered() {}

  @Module
  static final class Writers {
    @Run
    void readOnly(HealthView health) {}

    @Run
    void damage(HealthRef health) {
      health.points(health.points() - 1);
    }

    @Run
    void rewrite(HealthRef health) {
      health.points(health.points());
    }
  }

  private WatchHandle watchHealth(Entity entity) {
    return world.watch(
        entity,
        Health.class,
        change -> log.add(change.systemName() + ": " + change.before() + " -> " + change.after()));
  }

  @Test
  void namesTheSystemEvenAmongLoopsThatShareAScope() {
    var module = WatchTest_WritersModule.importInto(world);
    Entity entity = world.spawn(new Health(10));
    world.update(1);
    world.update(1);
    WatchHandle watch = watchHealth(entity);
    entity.set(new Health(5));
    world.update(1);
    module.system("damage").run(1);
    assertLogged(
        "Writers.damage: Health[points=5] -> Health[points=4]",
        "Writers.damage: Health[points=4] -> Health[points=3]");
    watch.close();
    world.update(1);
    assertLogged();
  }

  @Test
  void reportsQueuedAddsAndDespawnsAlsoOfAThrowingSystem() {
    Entity entity = world.spawn();
    watchHealth(entity);
    world.system("add").run(() -> entity.set(new Health(1)));
    world
        .system("despawn")
        .run(() -> {
          entity.despawn();
          throwFailure("system");
        });
    assertThatThrownBy(() -> world.update(1)).hasMessage("system");
    assertLogged("add: null -> Health[points=1]", "despawn: Health[points=1] -> null");
  }

  @Test
  void comparesArraysAndCollectionsByTheirContents() {
    Path path = new Path(new int[] {1}, new ArrayList<>());
    Entity entity = world.spawn(path);
    world.watch(
        entity,
        Path.class,
        change ->
            log.add(
                change.systemName() + " " + change.before().steps()[0] + change.after().names()));
    world.system("idle").run(() -> {});
    world.system("array").run(() -> path.steps()[0]++);
    world.system("list").run(() -> path.names().add("a"));
    world.system("equal").run(() -> entity.set(new Path(new int[] {2}, List.of("a"))));
    world.update(1);
    assertLogged("array 1[]", "list 2[a]");
  }

  @Test
  void rejectsMisuse() {
    try (World other = World.create()) {
      assertIllegalArgument(() -> watchHealth(other.spawn()), "another world");
    }
    assertIllegalArgument(
        () -> world.watch(world.spawn(), Unregistered.class, _ -> {}), "Unregistered");
  }
}
