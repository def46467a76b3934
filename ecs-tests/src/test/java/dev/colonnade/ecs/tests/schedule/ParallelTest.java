package dev.colonnade.ecs.tests.schedule;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.colonnade.ecs.ChildOf;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.Prefab;
import dev.colonnade.ecs.SystemHandle;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.annotation.Changed;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.Parent;
import dev.colonnade.ecs.annotation.Query;
import dev.colonnade.ecs.annotation.Run;
import dev.colonnade.ecs.tests.fixture.BulletBundle;
import dev.colonnade.ecs.tests.fixture.Follows;
import dev.colonnade.ecs.tests.fixture.FollowsView;
import dev.colonnade.ecs.tests.fixture.Frozen;
import dev.colonnade.ecs.tests.fixture.Health;
import dev.colonnade.ecs.tests.fixture.HealthRef;
import dev.colonnade.ecs.tests.fixture.HealthView;
import dev.colonnade.ecs.tests.fixture.MovingQuery;
import dev.colonnade.ecs.tests.fixture.Position;
import dev.colonnade.ecs.tests.fixture.PositionLookup;
import dev.colonnade.ecs.tests.fixture.PositionRef;
import dev.colonnade.ecs.tests.fixture.PositionedBatch;
import dev.colonnade.ecs.tests.fixture.PositionedQuery;
import dev.colonnade.ecs.tests.fixture.Velocity;
import dev.colonnade.ecs.tests.fixture.VelocityLookup;
import dev.colonnade.ecs.tests.fixture.VelocityRef;
import dev.colonnade.ecs.tests.fixture.VelocityView;
import dev.colonnade.ecs.tests.fixture.WorldTestBase;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ParallelTest extends WorldTestBase {
  private static final int ROWS = 20_000;

  /** Calls {@code body} for each row in a parallel system. */
  @Module
  static final class RowAction {
    private final BiConsumer<Entity, PositionRef> body;

    RowAction(BiConsumer<Entity, PositionRef> body) {
      this.body = body;
    }

    @Run(parallel = true)
    void runAction(Entity self, PositionRef position) {
      body.accept(self, position);
    }
  }

  @Module
  static final class Swarm {
    @Run(parallel = true)
    void move(
        Entity self,
        PositionRef position,
        FollowsView follows,
        VelocityLookup velocities,
        HealthRef health,
        World world) {
      position.y(position.y() + velocities.dx(follows.leader()));
      int x = (int) position.x();
      if (x % 97 == 0) {
        health.points(x);
      }
      if (x % 101 == 0) {
        world.later(() -> {
          self.despawn();
          world.spawn(new Position(-x, 0));
        });
      }
    }

    @Run(parallel = true)
    void increaseY(PositionedBatch batch) {
      for (int row = 0; row < batch.size(); row++) {
        batch.position().y()[row] += 10;
      }
    }

    @Run(parallel = true)
    void applyChangedHealth(@Changed HealthView health, PositionRef position) {
      position.y(position.y() + 100);
    }
  }

  @Module
  static final class Tree {
    @Run(parallel = true)
    void copy(PositionRef own, @Parent VelocityView parent) {
      own.y(parent.dx());
    }
  }

  private static World createPopulatedWorld(int threads) {
    World testWorld = World.builder().threads(threads).build();
    Entity leader = testWorld.spawn(new Velocity(1, 0));
    for (int i = 0; i < ROWS; i++) {
      Entity entity =
          testWorld.spawn(
              new Position(i, 0), new Follows(leader), new Health(), new ChildOf(leader));
      if (i >= ROWS - 100) {
        entity.add(Frozen.class);
      }
    }
    return testWorld;
  }

  private static List<String> runSimulation(int threads) {
    try (World testWorld = createPopulatedWorld(threads)) {
      ParallelTest_SwarmModule.importInto(testWorld);
      testWorld.update(1);
      testWorld.update(1);
      List<String> rows = new ArrayList<>();
      PositionedQuery.of(testWorld)
          .forEach(row ->
              rows.add(row.position().x() + " " + row.position().y() + " #" + row.entity().id()));
      return rows;
    }
  }

  @Test
  void theResultIsTheSameForEveryThreadCount() {
    List<String> serial = runSimulation(1);
    assertThat(serial)
        .hasSize(ROWS)
        .anyMatch(row -> row.startsWith("1.0 122.0 "))
        .anyMatch(row -> row.startsWith("97.0 222.0 "))
        .anyMatch(row -> row.startsWith("-101.0 20.0 "));
    assertThat(runSimulation(2)).isEqualTo(serial);
    assertThat(runSimulation(7)).isEqualTo(serial);
  }

  @Test
  void aParentTermMayBeReadInParallel() {
    try (World testWorld = createPopulatedWorld(3)) {
      ParallelTest_TreeModule.importInto(testWorld);
      testWorld.update(1);
      assertThat(PositionedQuery.of(testWorld)).allMatch(row -> row.position().y() == 1);
    }
  }

  @Test
  void laterTasksRunInRowOrderOnTheCallingThread() {
    try (World testWorld = createPopulatedWorld(4)) {
      List<Integer> order = new ArrayList<>();
      Set<Thread> threads = new HashSet<>();
      testWorld
          .system("builderSystem")
          .parallel()
          .forEach(
              PositionedQuery.of(testWorld),
              row -> {
                int x = (int) row.position().x();
                testWorld.later(() -> {
                  order.add(x);
                  threads.add(Thread.currentThread());
                });
              });
      testWorld.update(1);
      assertThat(order).hasSize(ROWS).isSorted();
      assertThat(threads).containsExactly(Thread.currentThread());
    }
  }

  @Test
  @Timeout(60)
  void rowsRunOnSeveralThreadsAndNoneOutlivesClose() {
    Set<Thread> threads = ConcurrentHashMap.newKeySet();
    try (World testWorld = createPopulatedWorld(3)) {
      ParallelTest_RowActionModule.importInto(
          testWorld,
          (self, position) -> {
            threads.add(Thread.currentThread());
            while (threads.size() < 3 && !Thread.currentThread().isInterrupted()) {
              Thread.onSpinWait();
            }
          });
      testWorld.update(1);
    }
    assertThat(threads)
        .hasSize(3)
        .filteredOn(Thread::isAlive)
        .containsExactly(Thread.currentThread());
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 4})
  void theExceptionOfTheLowestRowPropagates(int threads) {
    try (World testWorld = createPopulatedWorld(threads)) {
      AtomicBoolean shouldThrow = new AtomicBoolean(true);
      ParallelTest_RowActionModule.importInto(
          testWorld,
          (self, position) -> {
            if (shouldThrow.get() && position.x() % 3000 == 2999) {
              throwFailure("row " + position.x());
            }
            position.y(1);
          });
      Throwable thrown = catchThrowable(() -> testWorld.update(1));
      assertThat(thrown).isInstanceOf(UnsupportedOperationException.class).hasMessage("row 2999.0");
      assertThat(Arrays.toString(thrown.getSuppressed())).contains("runAction");
      shouldThrow.set(false);
      testWorld.update(1);
      assertThat(PositionedQuery.of(testWorld)).allMatch(row -> row.position().y() == 1);
    }
  }

  @Test
  void everyOtherChangeIsRejectedEvenOnOneThread() {
    Entity other = world.spawn(new Velocity(1, 0));
    Entity disabled = spawnAt(2).disable();
    Entity entity = spawnAt(1, new Velocity(1, 0));
    VelocityRef boundRef = VelocityRef.of(other);
    world.observer("hear").onEvent(String.class, event -> log.add("heard"));
    SystemHandle unrelated = world.system("unrelated").run(() -> {});
    MovingQuery moving = MovingQuery.of(world);
    List<ThrowingCallable> changes =
        List.of(
            () -> spawnAt(3),
            entity::despawn,
            () -> entity.add(Frozen.class),
            () -> entity.remove(Velocity.class),
            () -> entity.set(new Velocity(9, 9)),
            () -> other.set(new Velocity(9, 9)),
            () -> boundRef.dx(9),
            () -> VelocityLookup.of(world).dx(other, 9),
            () -> VelocityLookup.of(world).set(other, 9, 9),
            () -> disabled.set(new Position(9, 9)),
            () -> entity.emit("event"),
            () -> world.emit("event"),
            () -> world.setResource("text"),
            () -> world.spawn(Prefab.of()),
            () -> BulletBundle.spawnMany(world, 1, batch -> {}),
            moving::despawnAll,
            () -> moving.setAll(new Frozen()),
            () -> moving.forEach(row -> row.position().x(9)),
            () -> world.require(Position.class, Frozen.class),
            () -> world.system("new").run(() -> {}),
            unrelated::disable,
            () -> world.timeScale(2),
            () -> world.importModule("new", w -> {}),
            () -> getX(disabled),
            () -> PositionLookup.of(world).x(disabled));
    ParallelTest_RowActionModule.importInto(
        world,
        (self, position) -> {
          assertThat(changes)
              .allSatisfy(change -> assertIllegalState(change, "parallel", "runAction"));
          position.y(boundRef.dx() + other.get(Velocity.class).dx());
        });
    world.update(1);
    assertThat(entity.get(Position.class)).isEqualTo(new Position(1, 2));
    assertThat(world.count()).isEqualTo(3);
    assertLogged();
  }

  @Query
  interface ChangedHealth {
    @Changed
    HealthView health();
  }

  @Query
  interface WritableHealth {
    HealthRef health();
  }

  @Test
  void concurrentWritesToAdjacentRowsAreAllDetected() {
    int rows = 126;
    try (World threaded = World.builder().threads(2).build()) {
      for (int i = 0; i < rows; i++) {
        threaded.spawn(new Health());
      }
      AtomicInteger callCount = new AtomicInteger();
      threaded
          .system("heal")
          .parallel()
          .forEach(
              ParallelTest_WritableHealthQuery.of(threaded),
              row -> {
                // Waits briefly for the other thread, so that the two write at the same moment.
                int pair = (callCount.getAndIncrement() | 1) + 1;
                for (int spin = 0; spin < 100 && callCount.get() < pair; spin++) {
                  Thread.onSpinWait();
                }
                row.health().points(1);
              });
      ParallelTest_ChangedHealthQuery changed = ParallelTest_ChangedHealthQuery.of(threaded);
      for (int frame = 0; frame < 2_000; frame++) {
        changed.forEach(row -> {});
        threaded.update(0);
        assertThat(changed.count()).isEqualTo(rows);
      }
    }
  }

  @Test
  void aBuilderSystemReadsItsOwnRowThroughItsEntity() {
    Entity entity = spawnAt(3);
    world
        .system("copy")
        .parallel()
        .forEach(
            getPositionedQuery(), row -> row.position().y(row.entity().get(Position.class).x()));
    world.update(0);
    assertThat(entity.get(Position.class)).isEqualTo(new Position(3, 3));
  }

  @Test
  void aSystemWithoutRowsCannotBeParallel() {
    assertIllegalArgument(() -> world.system("once").parallel().run(() -> {}), "once", "parallel");
  }
}
