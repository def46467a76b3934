package dev.colonnade.ecs.tests.scale;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.ChildOf;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.Prefab;
import dev.colonnade.ecs.annotation.Parent;
import dev.colonnade.ecs.annotation.Query;
import dev.colonnade.ecs.tests.fixture.BulletBundle;
import dev.colonnade.ecs.tests.fixture.Holds;
import dev.colonnade.ecs.tests.fixture.Position;
import dev.colonnade.ecs.tests.fixture.PositionView;
import dev.colonnade.ecs.tests.fixture.PositionedQuery;
import dev.colonnade.ecs.tests.fixture.WorldTestBase;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Sizes at which a quadratic algorithm takes many minutes, and a linear one about a second. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class LinearTimeTest extends WorldTestBase {
  private static final int SIZE = 1_000_000;

  @Query
  interface Children {
    Entity entity();

    @Parent
    PositionView parent();
  }

  @Test
  void despawningTheFirstRowUntilTheQueryIsEmptyInAScope() {
    BulletBundle.spawnMany(world, SIZE, _ -> {});
    PositionedQuery query = getPositionedQuery();
    world.defer(() -> {
      while (!query.isEmpty()) {
        query.first().entity().despawn();
      }
    });
    assertThat(world.count()).isZero();
  }

  @Test
  void callingIsEmptyOnAParentQueryAfterEachDetach() {
    Entity parent = spawnAt(0);
    List<Entity> children =
        IntStream.range(0, SIZE / 4).mapToObj(_ -> world.spawn(new ChildOf(parent))).toList();
    var query = LinearTimeTest_ChildrenQuery.of(world);
    int nonEmptyCount = 0;
    for (Entity child : children) {
      child.remove(ChildOf.class);
      nonEmptyCount += query.isEmpty() ? 0 : 1;
    }
    assertThat(nonEmptyCount).isEqualTo(children.size() - 1);
  }

  @Test
  void despawningTheFirstSourceUntilNoneIsLeftInAScope() {
    Entity parent = world.spawn();
    IntStream.range(0, SIZE / 4).forEach(index -> spawnAt(index, new ChildOf(parent)));
    var children = getPositionedQuery().relatedTo(ChildOf.class, parent);
    world.defer(() -> {
      for (var row = children.first(); row != null; row = children.first()) {
        row.entity().despawn();
      }
    });
    assertThat(world.count()).isOne();
  }

  @Test
  void settingAndRemovingTheOnlyLinkInAScope() {
    Entity source = world.spawn();
    Entity target = world.spawn();
    world.defer(() ->
        IntStream.range(0, SIZE / 4)
            .forEach(count -> source.set(new Holds(target, count)).remove(Holds.class, target)));
    assertThat(source.has(Holds.class)).isFalse();
  }

  @Test
  void registeringManyObservers() {
    AtomicInteger callCount = new AtomicInteger();
    for (int index = 0; index < SIZE / 10; index++) {
      world.observer("observer" + index).onAdd(Position.class, _ -> callCount.incrementAndGet());
    }
    spawnAt(0);
    assertThat(callCount).hasValue(SIZE / 10);
  }

  @Test
  void buildingAndSpawningAPrefabWithManyChildren() {
    Prefab<String> child = Prefab.of(new Position(0, 0));
    Prefab<String> prefab = Prefab.of();
    for (int index = 0; index < SIZE / 5; index++) {
      prefab = prefab.withChild("child" + index, child);
    }
    assertThat(world.spawn(prefab).root().children()).hasSize(SIZE / 5);
  }
}
