package dev.colonnade.ecs.tests.observer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.ChildOf;
import dev.colonnade.ecs.Disabled;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.Prefab;
import dev.colonnade.ecs.RemoveCause;
import dev.colonnade.ecs.annotation.Bundle;
import dev.colonnade.ecs.annotation.Component;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.Old;
import dev.colonnade.ecs.annotation.OnAdd;
import dev.colonnade.ecs.annotation.OnRemove;
import dev.colonnade.ecs.annotation.OnSet;
import dev.colonnade.ecs.annotation.Res;
import dev.colonnade.ecs.tests.fixture.Body;
import dev.colonnade.ecs.tests.fixture.BodyLookup;
import dev.colonnade.ecs.tests.fixture.BodyRef;
import dev.colonnade.ecs.tests.fixture.BodyType;
import dev.colonnade.ecs.tests.fixture.BodyView;
import dev.colonnade.ecs.tests.fixture.ExecutionMode;
import dev.colonnade.ecs.tests.fixture.Frozen;
import dev.colonnade.ecs.tests.fixture.Health;
import dev.colonnade.ecs.tests.fixture.HealthView;
import dev.colonnade.ecs.tests.fixture.Log;
import dev.colonnade.ecs.tests.fixture.Position;
import dev.colonnade.ecs.tests.fixture.PositionView;
import dev.colonnade.ecs.tests.fixture.WorldTestBase;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CallbackOrderTest extends WorldTestBase {
  @Bundle
  record Crate(Position position, Body body) {}

  @Module
  static final class BodyObservers {
    @OnAdd(Body.class)
    void logAdd(BodyView body, HealthView required, @Res Log log) {
      log.add("add " + body.handle() + " " + required.points());
    }

    @OnSet(Body.class)
    void logSet(Body body, @Res Log log) {
      log.add("set " + body.handle());
    }

    @OnSet(Body.class)
    void logReplace(BodyView now, @Old Body before, @Res Log log) {
      log.add("replace " + before.handle() + " by " + now.handle());
    }

    @OnRemove(Body.class)
    void logRemove(BodyView body, PositionView position, RemoveCause cause, @Res Log log) {
      log.add("remove " + body.handle() + " " + (int) position.x() + " " + cause);
    }
  }

  enum AddMethod {
    SPAWN,
    SET,
    SET_ALL,
    PREFAB,
    ADD,
    LOOKUP,
    SPAWN_MANY
  }

  enum RemoveMethod {
    REMOVE,
    LOOKUP,
    REMOVE_ALL,
    DESPAWN,
    DESPAWN_ALL,
    CASCADE
  }

  @BeforeEach
  void importObservers() {
    world.require(Body.class, Health.class);
    CallbackOrderTest_BodyObserversModule.importInto(world);
  }

  @ParameterizedTest
  @EnumSource
  void everyAddRunsHooksThenAddObserversThenSetObservers(AddMethod addMethod) {
    for (ExecutionMode mode : ExecutionMode.values()) {
      world.clear();
      log.drainLines();
      Entity entity = spawnAt(1);
      mode.run(
          world,
          () -> {
            switch (addMethod) {
              case SPAWN -> world.spawn(new Body(7));
              case SET -> entity.set(new Body(7));
              case SET_ALL -> getPositionedQuery().setAll(new Body(7));
              case PREFAB -> world.spawn(Prefab.of(new Body(7)));
              case ADD -> entity.add(BodyType.INSTANCE, body -> body.handle(7));
              case LOOKUP -> BodyLookup.of(world).set(entity, 7);
              case SPAWN_MANY ->
                  CallbackOrderTest_CrateBundle.spawnMany(
                      world, 1, batch -> batch.body().handle()[0] = 7);
            }
            log.add("returned");
          });
      List<String> expected = new ArrayList<>(List.of("hook add 7", "add 7 100"));
      if (addMethod != AddMethod.ADD && addMethod != AddMethod.LOOKUP) {
        expected.add("set 7");
      }
      expected.add(mode == ExecutionMode.QUEUED ? 0 : expected.size(), "returned");
      assertThat(log.drainLines()).as("%s", mode).isEqualTo(expected);
    }
  }

  @ParameterizedTest
  @EnumSource
  void everyRemoveRunsObserversThenHooks(RemoveMethod removeMethod) {
    for (ExecutionMode mode : ExecutionMode.values()) {
      Entity parent = world.spawn();
      Entity entity = spawnAt(3, new Body(7), new ChildOf(parent));
      log.drainLines();
      mode.run(
          world,
          () -> {
            switch (removeMethod) {
              case REMOVE -> entity.remove(Position.class, Body.class);
              case LOOKUP -> BodyLookup.of(world).remove(entity);
              case REMOVE_ALL -> getPositionedQuery().removeAll(Body.class);
              case DESPAWN -> entity.despawn();
              case DESPAWN_ALL -> getPositionedQuery().despawnAll();
              case CASCADE -> parent.despawn();
            }
          });
      RemoveCause cause =
          removeMethod.compareTo(RemoveMethod.DESPAWN) < 0
              ? RemoveCause.REMOVED
              : RemoveCause.DESPAWNED;
      assertLogged("remove 7 3 " + cause, "hook remove 7 " + cause);
    }
  }

  @Test
  void clearAndCloseDespawnChildrenFirstWithTheCauseCleared() {
    for (Runnable despawnMethod : List.<Runnable>of(world::clear, world::close)) {
      spawnAt(2, new Body(2), new ChildOf(spawnAt(1, new Body(1))));
      log.drainLines();
      despawnMethod.run();
      assertLogged(
          "remove 2 2 CLEARED",
          "hook remove 2 CLEARED",
          "remove 1 1 CLEARED",
          "hook remove 1 CLEARED");
    }
  }

  @ParameterizedTest
  @EnumSource
  void aReplacementFiresInsideTheCall(ExecutionMode mode) {
    Entity entity = spawnAt(1, new Body(1));
    log.drainLines();
    mode.run(
        world,
        () -> {
          entity.set(new Body(2));
          assertLogged("hook replace 1", "set 2", "replace 1 by 2");
          getPositionedQuery().setAll(new Body(3));
          assertLogged("hook replace 2", "set 3", "replace 2 by 3");
        });
    assertLogged();
  }

  @Test
  void aValueReplacedBeforeItsAddIsFreedOnceAfterTheAddCallbacks() {
    world.defer(() -> {
      spawnAt(1, new Body(1)).set(new Body(2)).despawn();
      assertLogged();
    });
    assertThat(log.drainLines())
        .filteredOn(line -> line.startsWith("hook"))
        .satisfies(hooks -> {
          assertThat(hooks.get(0)).startsWith("hook add");
          assertThat(hooks.subList(1, hooks.size()))
              .isEqualTo(List.of("hook replace 1", "hook remove 2 DESPAWNED"));
        });
  }

  @Test
  void writesThroughRefsLookupsAndFieldsFireNothing() {
    Entity entity = spawnAt(1, new Body(1));
    log.drainLines();
    BodyRef.of(entity).handle(2).set(new Body(3));
    BodyLookup.of(world).set(entity, 4);
    BodyType.INSTANCE.fields().get(0).set(entity, 5);
    entity.add(Body.class).add(Frozen.class).remove(Frozen.class);
    assertLogged();
  }

  @Test
  void hooksRunForDisabledEntitiesAndDisabledModules() {
    world.spawn(new Body(1), new Disabled()).set(new Body(2)).despawn();
    world.module(BodyObservers.class).disable();
    spawnAt(1, new Body(3)).remove(Body.class);
    assertLogged(
        "hook add 1",
        "add 1 100",
        "hook replace 1",
        "hook remove 2 DESPAWNED",
        "hook add 3",
        "hook remove 3 REMOVED");
  }

  @Component
  record Armor(int value) {
    @OnSet
    static void logSet(@Res Log log) {
      log.add("Armor hook");
    }
  }

  @Component
  record Shield(int value) {
    @OnSet
    static void logSet(@Res Log log) {
      log.add("Shield hook");
    }
  }

  @Bundle
  record Defenses(Shield shield, Armor armor) {}

  @ParameterizedTest
  @EnumSource
  void replacingSeveralComponentsRunsHooksByNameAndThenObserversAsASpawnDoes(ExecutionMode mode) {
    world.observer("shield").onSet(Shield.class, _ -> log.add("Shield observer"));
    world.observer("armor").onSet(Armor.class, _ -> log.add("Armor observer"));
    Entity entity = spawnAt(1, new Shield(0), new Armor(0));
    List<String> spawnOrder = log.drainLines();
    assertThat(spawnOrder)
        .containsExactly("Armor hook", "Shield hook", "Shield observer", "Armor observer");
    List<Runnable> replacements =
        List.of(
            () -> entity.set(new Shield(1), new Armor(1)),
            () -> entity.set(new Armor(1), new Shield(1)),
            () -> entity.set(new Defenses(new Shield(1), new Armor(1))),
            () -> getPositionedQuery().setAll(new Shield(1), new Armor(1)));
    for (Runnable replacement : replacements) {
      mode.run(world, replacement);
      assertThat(log.drainLines()).isEqualTo(spawnOrder);
    }
  }
}
