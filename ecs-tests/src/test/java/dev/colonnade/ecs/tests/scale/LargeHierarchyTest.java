package dev.colonnade.ecs.tests.scale;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.ChildOf;
import dev.colonnade.ecs.Disabled;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.Prefab;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.Parent;
import dev.colonnade.ecs.annotation.Run;
import dev.colonnade.ecs.tests.fixture.ExecutionMode;
import dev.colonnade.ecs.tests.fixture.Follows;
import dev.colonnade.ecs.tests.fixture.Position;
import dev.colonnade.ecs.tests.fixture.PositionRef;
import dev.colonnade.ecs.tests.fixture.PositionView;
import dev.colonnade.ecs.tests.fixture.WorldTestBase;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Sizes at which recursion would overflow the stack and quadratic algorithms would time out. */
@Timeout(120)
class LargeHierarchyTest extends WorldTestBase {
  private static final int SIZE = 100_000;

  @Module
  static final class Depth {
    @Run
    void computeDepth(PositionRef own, @Parent PositionView parent) {
      own.y(parent.y() + 1);
    }
  }

  private final List<Integer> removed = new ArrayList<>();

  @BeforeEach
  void registerObserver() {
    world
        .observer("logRemove")
        .onRemove(Position.class, (entity, cause) -> removed.add(getX(entity)));
  }

  private Entity spawnChain(Entity root) {
    Entity last = root;
    for (int depth = 1; depth < SIZE; depth++) {
      last = spawnAt(depth).set(new ChildOf(last));
    }
    return last;
  }

  private void assertRemovedDeepestFirst() {
    assertThat(removed).isEqualTo(IntStream.range(0, SIZE).mapToObj(i -> SIZE - 1 - i).toList());
  }

  @ParameterizedTest
  @EnumSource
  void aDeepChainIsDespawnedChildrenFirst(ExecutionMode mode) {
    Entity root = spawnAt(0);
    mode.run(
        world,
        () -> {
          spawnChain(root);
          root.despawn();
        });
    assertRemovedDeepestFirst();
    assertThat(world.count()).isZero();
  }

  @Test
  void aDeepChainIsTraversedDisabledAndCleared() {
    LargeHierarchyTest_DepthModule.importInto(world);
    Entity root = spawnAt(0);
    Entity leaf = spawnChain(root);
    world.update(1);
    assertThat(leaf.get(Position.class).y()).isEqualTo((float) (SIZE - 1));
    assertIllegalArgument(
        () -> root.set(new ChildOf(leaf)), getDisplayName(root), getDisplayName(leaf));
    assertThat(leaf.has(Disabled.class)).isFalse();
    root.disableTree();
    assertThat(getPositionedQuery().count()).isZero();
    root.enableTree();
    world.clear();
    assertRemovedDeepestFirst();
  }

  @Test
  void aChainIsBuiltFromPairsInLinearTime() {
    Entity root = spawnAt(0);
    Entity last = root;
    for (int depth = 1; depth < SIZE; depth++) {
      Entity next = spawnAt(depth);
      world.spawn(new ChildOf(next));
      last = next.set(new ChildOf(last));
    }
    root.despawn();
    assertRemovedDeepestFirst();
  }

  @ParameterizedTest
  @EnumSource
  void manyChildrenAreEachDespawnedOnceBeforeTheirParent(ExecutionMode mode) {
    Entity root = spawnAt(0);
    mode.run(
        world,
        () -> {
          for (int i = 1; i <= SIZE; i++) {
            spawnAt(i, new ChildOf(root));
          }
          root.despawn();
        });
    assertThat(removed).hasSize(SIZE + 1).endsWith(0);
    assertThat(new HashSet<>(removed)).hasSize(SIZE + 1);
  }

  @Test
  void aLongCallbackChainIsNotReportedAsAnInfiniteLoop() {
    world
        .observer("despawnNext")
        .onRemove(
            Follows.class,
            (entity, cause) -> {
              Entity next = entity.get(Follows.class).leader();
              if (next != null) {
                next.despawn();
              }
            });
    Entity last = null;
    for (int i = 0; i < SIZE; i++) {
      last = spawnAt(i, new Follows(last));
    }
    last.despawn();
    assertRemovedDeepestFirst();
  }

  @Test
  void aDeepPrefabSpawns() {
    Prefab<String> prefab = Prefab.of();
    for (int depth = 1; depth < SIZE; depth++) {
      prefab = Prefab.of().withChild("next", prefab);
    }
    world.spawn(prefab);
    assertThat(world.count()).isEqualTo(SIZE);
  }
}
