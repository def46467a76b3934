package dev.colonnade.ecs.tests.scale;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.colonnade.ecs.ChildOf;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.SortedQuery;
import dev.colonnade.ecs.Time;
import dev.colonnade.ecs.annotation.Changed;
import dev.colonnade.ecs.annotation.Maybe;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.Parent;
import dev.colonnade.ecs.annotation.Run;
import dev.colonnade.ecs.tests.fixture.BulletBundle;
import dev.colonnade.ecs.tests.fixture.Burning;
import dev.colonnade.ecs.tests.fixture.BurningLookup;
import dev.colonnade.ecs.tests.fixture.BurningView;
import dev.colonnade.ecs.tests.fixture.ExecutionMode;
import dev.colonnade.ecs.tests.fixture.Follows;
import dev.colonnade.ecs.tests.fixture.FollowsView;
import dev.colonnade.ecs.tests.fixture.Frozen;
import dev.colonnade.ecs.tests.fixture.Health;
import dev.colonnade.ecs.tests.fixture.HealthRef;
import dev.colonnade.ecs.tests.fixture.HealthView;
import dev.colonnade.ecs.tests.fixture.Position;
import dev.colonnade.ecs.tests.fixture.PositionLookup;
import dev.colonnade.ecs.tests.fixture.PositionRef;
import dev.colonnade.ecs.tests.fixture.PositionView;
import dev.colonnade.ecs.tests.fixture.Positioned;
import dev.colonnade.ecs.tests.fixture.Velocity;
import dev.colonnade.ecs.tests.fixture.VelocityRef;
import dev.colonnade.ecs.tests.fixture.VelocityView;
import dev.colonnade.ecs.tests.fixture.WorldTestBase;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Counts allocated bytes. The limits hold in the interpreter, so they do not depend on the JIT. */
class AllocationTest extends WorldTestBase {
  private static final int ROWS = 10_000;
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

  @Module
  static final class Frame {
    @Run
    void move(
        Entity self,
        PositionRef position,
        VelocityView velocity,
        @Maybe BurningView burning,
        Time time) {
      position.y(position.y() + velocity.dx() * time.delta());
    }

    @Run
    void chase(FollowsView follows, HealthRef health, PositionLookup positions) {
      health.points((int) positions.y(follows.leader()));
    }

    @Run
    void applyChangedHealth(@Changed HealthView health, VelocityRef velocity) {
      velocity.dy((float) health.points());
    }

    @Run
    void addParentY(PositionRef own, @Parent PositionView parent) {
      own.y(own.y() + parent.y());
    }
  }

  /**
   * Returns the minimum bytes that {@code action} allocates in four runs, to exclude buffer growth.
   */
  private static long measureAllocatedBytes(Runnable action) {
    long minimum = Long.MAX_VALUE;
    for (int run = 0; run < 4; run++) {
      long before = THREADS.getCurrentThreadAllocatedBytes();
      action.run();
      minimum = Math.min(minimum, THREADS.getCurrentThreadAllocatedBytes() - before);
    }
    return minimum;
  }

  private static void assertNoAllocationPerRow(Runnable action) {
    assertThat(measureAllocatedBytes(action)).isLessThan(ROWS);
  }

  private List<Entity> spawnEntities() {
    Entity leader = spawnAt(-1);
    return IntStream.range(0, ROWS)
        .mapToObj(i ->
            spawnAt(i, new Velocity(1, 0), new Health(), new Follows(leader), new ChildOf(leader)))
        .toList();
  }

  @Test
  void theAllocationCounterDetectsRecordCopies() {
    spawnEntities();
    Position[] escaped = new Position[1];
    assertThat(
            measureAllocatedBytes(
                () -> getPositionedQuery().forEach(row -> escaped[0] = row.position().get())))
        .isPositive();
  }

  @Test
  void systemsDoNotAllocatePerRow() {
    Entity entity = spawnEntities().get(0);
    AllocationTest_FrameModule.importInto(world);
    assertNoAllocationPerRow(() -> world.update(1));
    assertThat(entity.get(Position.class).y()).isEqualTo(4);
  }

  @Test
  void loopsAndRetainedSortedQueriesDoNotAllocatePerRow() {
    spawnEntities();
    Consumer<Positioned> flip =
        row -> row.position().x(row.entity().isAlive() ? -row.position().x() : 0);
    SortedQuery<Positioned> sorted =
        getPositionedQuery().sortedBy(row -> row.position().y()).thenBy(row -> row.position().x());
    assertNoAllocationPerRow(() -> {
      getPositionedQuery().forEach(flip);
      for (Positioned row : getPositionedQuery()) {
        flip.accept(row);
      }
      sorted.forEach(flip);
    });
  }

  @Test
  void lookupsDoNotAllocatePerCall() {
    long[] ids = spawnEntities().stream().mapToLong(Entity::id).toArray();
    PositionLookup positions = PositionLookup.of(world);
    assertNoAllocationPerRow(() -> {
      for (long id : ids) {
        if (positions.has(id)) {
          positions.x(id, positions.y(id));
          positions.set(id, 1, 2);
        }
      }
    });
  }

  @ParameterizedTest
  @EnumSource
  void lookupAddsAndRemovesDoNotAllocatePerCall(ExecutionMode mode) {
    long[] ids = spawnEntities().stream().mapToLong(Entity::id).toArray();
    BurningLookup burning = BurningLookup.of(world);
    assertNoAllocationPerRow(() -> {
      mode.run(
          world,
          () -> {
            for (long id : ids) {
              burning.set(id, 1);
            }
          });
      mode.run(
          world,
          () -> {
            for (long id : ids) {
              burning.remove(id);
            }
          });
    });
  }

  @ParameterizedTest
  @EnumSource
  void bulkChangesDoNotAllocatePerRow(ExecutionMode mode) {
    assertNoAllocationPerRow(() -> {
      mode.run(world, () -> BulletBundle.spawnMany(world, ROWS, batch -> {}));
      mode.run(world, () -> getPositionedQuery().setAll(new Burning(1)));
      mode.run(world, () -> getPositionedQuery().removeAll(Burning.class));
      mode.run(world, getPositionedQuery()::despawnAll);
    });
  }

  @Test
  void aRepeatedRequirementInvalidatesNoCache() {
    Runnable round =
        () -> {
          world.require(Position.class, Frozen.class);
          world.spawn(new Position(0, 0)).despawn();
        };
    round.run();
    long before = THREADS.getCurrentThreadAllocatedBytes();
    for (int i = 0; i < ROWS; i++) {
      round.run();
    }
    assertThat((THREADS.getCurrentThreadAllocatedBytes() - before) / ROWS).isLessThan(400);
  }

  @Test
  void aFrameOfManyRunOnceSystemsDoesNotAllocate() {
    AtomicInteger runs = new AtomicInteger();
    for (int i = 0; i < 200; i++) {
      world.system("system" + i).run(() -> runs.incrementAndGet());
    }
    assertThat(measureAllocatedBytes(() -> world.update(1f / 60))).isZero();
    assertThat(runs).hasValue(800);
  }
}
