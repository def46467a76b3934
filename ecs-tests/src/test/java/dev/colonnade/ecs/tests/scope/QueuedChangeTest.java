package dev.colonnade.ecs.tests.scope;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.ChildOf;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.Snapshot;
import dev.colonnade.ecs.annotation.Phase;
import dev.colonnade.ecs.scene.Scenes;
import dev.colonnade.ecs.tests.fixture.Body;
import dev.colonnade.ecs.tests.fixture.Burning;
import dev.colonnade.ecs.tests.fixture.BurningType;
import dev.colonnade.ecs.tests.fixture.Follows;
import dev.colonnade.ecs.tests.fixture.Frozen;
import dev.colonnade.ecs.tests.fixture.Health;
import dev.colonnade.ecs.tests.fixture.HealthRef;
import dev.colonnade.ecs.tests.fixture.Log;
import dev.colonnade.ecs.tests.fixture.Position;
import dev.colonnade.ecs.tests.fixture.PositionLookup;
import dev.colonnade.ecs.tests.fixture.PositionRef;
import dev.colonnade.ecs.tests.fixture.PositionType;
import dev.colonnade.ecs.tests.fixture.Positioned;
import dev.colonnade.ecs.tests.fixture.WorldTestBase;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

class QueuedChangeTest extends WorldTestBase {
  @Test
  void changesReachQueriesWhenTheOutermostScopeEnds() {
    Entity old = spawnAt(1);
    world.defer(() -> {
      world.defer(() -> {
        spawnAt(2);
        old.remove(Position.class);
      });
      assertThat(collectXValues()).containsExactly(1);
      assertThat(world.count()).isEqualTo(2);
    });
    assertThat(collectXValues()).containsExactly(2);
  }

  @Test
  void theNextSystemSeesAllQueuedChanges() {
    world.system("spawn").run(() -> spawnAt(1));
    world.system("see").run(() -> log.add(collectXValues().toString()));
    world.update(1);
    assertLogged("[1]");
  }

  @Test
  void aLoopThatChangesItsOwnAndLaterRowsVisitsEachLivingRowOnce() {
    List<Entity> all = IntStream.range(0, 6).mapToObj(i -> spawnAt(i)).toList();
    getPositionedQuery()
        .forEach(row -> {
          int x = (int) row.position().x();
          log.add("" + x);
          switch (x) {
            case 0 -> row.entity().despawn();
            case 1 -> all.get(3).despawn();
            case 2 -> all.get(5).add(Frozen.class);
            default -> row.entity().add(Health.class);
          }
          row.position().x(x + 10);
        });
    assertLogged("0", "1", "2", "4", "5");
    assertThat(all.stream().filter(Entity::isAlive).map(WorldTestBase::getX))
        .containsExactly(11, 12, 14, 15);
  }

  @Test
  void cursorsHandlesRefsAndLookupsShareOneValue() {
    Entity entity = spawnAt(0);
    getPositionedQuery()
        .forEach(row -> {
          entity.add(Frozen.class).set(new Position(1, 0));
          row.position().x(row.position().x() + 1);
          PositionRef.of(entity).x(getX(entity) + 1);
          PositionLookup.of(world).x(entity, row.position().x() + 1);
        });
    assertThat(getX(entity)).isEqualTo(4);
  }

  @Test
  void writesToAQueuedComponentAccumulate() {
    Entity enemy = world.spawn();
    spawnAt(1);
    spawnAt(2);
    getPositionedQuery()
        .forEach(row -> {
          HealthRef health = HealthRef.of(enemy.add(Health.class));
          health.points(health.points() - 10);
        });
    assertThat(enemy.get(Health.class).points()).isEqualTo(80);
  }

  @Test
  void testAndSetInALoopSucceedsOnce() {
    Entity hero = world.spawn();
    IntStream.range(0, 30).forEach(i -> spawnAt(i));
    getPositionedQuery()
        .forEach(row -> {
          if (!hero.has(Frozen.class)) {
            hero.set(new Frozen());
            log.add("hit");
          }
        });
    assertLogged("hit");
  }

  @Test
  void aQueuedSpawnIsUsableImmediately() {
    Entity follower = world.spawn();
    world.defer(() -> {
      Entity spawned = spawnAt(1, new Frozen());
      assertThat(world.entity(spawned.id())).isEqualTo(spawned);
      PositionRef.of(spawned).x(2);
      spawned.set(new Burning(3)).remove(Frozen.class);
      follower.set(new Follows(spawned));
    });
    Entity spawned = follower.get(Follows.class).leader();
    assertThat(getX(spawned)).isEqualTo(2);
    assertThat(spawned.components())
        .containsExactlyInAnyOrder(PositionType.INSTANCE, BurningType.INSTANCE);
  }

  @Test
  void aValueSetAfterAQueuedRemoveIsStoredSeparately() {
    Entity entity = world.spawn(new Body(1));
    world.defer(() -> {
      entity.remove(Body.class).set(new Body(2)).remove(Body.class).set(new Body(3));
      assertThat(entity.get(Body.class).handle()).isEqualTo(3);
    });
    assertLogged(
        "hook add 1", "hook remove 1 REMOVED", "hook add 2", "hook remove 2 REMOVED", "hook add 3");
  }

  @Test
  void aDespawnIsVisibleImmediatelyButItsDataRemainsUntilTheFlush() {
    Entity despawned = spawnAt(1);
    Entity child = spawnAt(2, new ChildOf(despawned));
    Entity follower = spawnAt(3, new Follows(child));
    world.defer(() -> {
      despawned.despawn();
      assertThat(List.of(despawned, child))
          .noneMatch(Entity::isAlive)
          .noneMatch(getPositionedQuery()::contains);
      assertThat(world.entity(despawned.id())).isNull();
      assertThat(follower.get(Follows.class).leader()).isNull();
      assertThat(collectXValues()).containsExactly(3);
      assertThat(getPositionedQuery().count()).isOne();
      assertThat(getPositionedQuery().single().entity()).isEqualTo(follower);
      for (Positioned row : getPositionedQuery()) {
        log.add("" + row.position().x());
      }
      getPositionedQuery().forEachBatch(batch -> log.add("" + batch.isAlive(0)));
      assertThat(despawned.has(Position.class)).isTrue();
      assertThat(getX(despawned.set(new Position(9, 9)))).isEqualTo(9);
    });
    assertLogged("3.0", "false", "false", "true");
    assertThat(despawned.has(Position.class)).isFalse();
  }

  @Test
  void anAddAndADespawnInEitherOrderGivePairedCallbacks() {
    Entity first = spawnAt(1);
    Entity second = spawnAt(2);
    world.defer(() -> {
      first.set(new Body(1)).despawn();
      second.despawn();
      second.set(new Body(2));
    });
    assertLogged("hook add 1", "hook remove 1 DESPAWNED", "hook add 2", "hook remove 2 DESPAWNED");
    assertThat(world.count()).isZero();
  }

  @Test
  void anEntitySpawnedAndDespawnedInOneScopeFiresHooksButMatchesNoQuery() {
    world.observer("look").onAdd(Body.class, entity -> log.add("sees " + collectXValues()));
    world.defer(() -> spawnAt(1, new Body(1)).despawn());
    assertLogged("hook add 1", "sees []", "hook remove 1 DESPAWNED");
    assertThat(collectXValues()).isEmpty();
  }

  @Test
  void commandsQueuedByCallbacksAreAppendedAndRunBeforeTheNextSystem() {
    world
        .observer("chain")
        .onAdd(
            Position.class,
            entity -> {
              log.add("" + getX(entity));
              if (getX(entity) < 100) {
                spawnAt(getX(entity) * 10);
              }
            });
    world
        .system("spawn")
        .run(() -> {
          spawnAt(1);
          spawnAt(2);
        });
    world.system("see").run(() -> log.add("rows " + getPositionedQuery().count()));
    world.update(1);
    assertLogged("1", "2", "10", "20", "100", "200", "rows 6");
  }

  @Test
  void aCallbackSeesOnlyTheRowsQueuedUpToItsOwn() {
    world
        .observer("count")
        .onAdd(Position.class, entity -> log.add("" + getPositionedQuery().count()));
    world.defer(() -> {
      spawnAt(1);
      spawnAt(2);
      spawnAt(3);
    });
    assertLogged("1", "2", "3");
  }

  @Test
  void wholeWorldCallsAreRejectedInEveryScope() {
    world.share(Log.class);
    Snapshot empty = world.snapshot();
    String scene = "{\"version\": 1, \"entities\": [{}]}";
    ByteArrayInputStream source = new ByteArrayInputStream(scene.getBytes(UTF_8));
    ByteArrayOutputStream saved = new ByteArrayOutputStream();
    List<ThrowingCallable> calls =
        List.of(
            () -> world.update(1),
            world::step,
            () -> world.runPhase(Phase.UPDATE, 1),
            world::snapshot,
            () -> world.snapshot(empty),
            () -> world.restore(empty),
            world::checksum,
            () -> Scenes.save(world, saved),
            () -> Scenes.load(world, source),
            () -> Scenes.loadLenient(world, source, problem -> {}),
            () -> Scenes.replace(world, source),
            () -> Scenes.replaceLenient(world, source, problem -> {}),
            world::clear,
            world::compact,
            world::close);
    Runnable check =
        () -> {
          calls.forEach(call -> assertIllegalState(call, "world.later"));
          log.add("checked");
        };
    world.observer("observer").onAdd(Position.class, entity -> check.run());
    spawnAt(1);
    world.defer(check);
    getPositionedQuery().forEach(row -> check.run());
    getPositionedQuery().forEachBatch(batch -> check.run());
    world.system("system").run(check);
    world.update(1);
    assertThat(log.drainLines()).hasSize(5);
    assertThat(world.count()).isOne();
    assertThat(saved.size()).isZero();
    assertThat(source).hasContent(scene);
  }

  @Test
  void laterRunsInOrderAfterTheOutermostFlush() {
    world.defer(() -> {
      world.defer(() -> world.later(() -> log.add("sees " + collectXValues())));
      world.later(world::clear);
      world.later(() -> log.add("sees " + collectXValues()));
      spawnAt(1);
      log.add("end");
    });
    world.later(() -> log.add("now"));
    assertLogged("end", "sees [1]", "sees []", "now");
  }

  @Test
  void laterMayCloseTheWorldFromASystem() {
    world.system("quit").run(() -> world.later(world::close));
    world.system("after").run(() -> log.add("ran"));
    world.update(1);
    assertLogged();
    assertIllegalState(() -> spawnAt(1), "closed");
  }

  @Test
  void tasksPostedFromOtherThreadsRunAtTheNextUpdate() throws InterruptedException {
    List<Thread> threads =
        Stream.generate(() ->
                new Thread(() -> {
                  for (int i = 0; i < 500; i++) {
                    world.post(() -> spawnAt(1));
                  }
                }))
            .limit(4)
            .toList();
    threads.forEach(Thread::start);
    for (Thread thread : threads) {
      thread.join();
    }
    assertThat(world.count()).isZero();
    world.post(() -> world.post(() -> spawnAt(2)));
    world
        .system("see")
        .phase(Phase.PRE_UPDATE)
        .run(() -> log.add("" + getPositionedQuery().count()));
    world.update(1);
    world.update(1);
    assertLogged("2000", "2001");
  }
}
