package dev.colonnade.ecs.tests.relation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.ChildOf;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.annotation.Maybe;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.Parent;
import dev.colonnade.ecs.annotation.Query;
import dev.colonnade.ecs.annotation.Run;
import dev.colonnade.ecs.tests.fixture.Burning;
import dev.colonnade.ecs.tests.fixture.ExecutionMode;
import dev.colonnade.ecs.tests.fixture.Frozen;
import dev.colonnade.ecs.tests.fixture.Position;
import dev.colonnade.ecs.tests.fixture.PositionRef;
import dev.colonnade.ecs.tests.fixture.PositionView;
import dev.colonnade.ecs.tests.fixture.WorldTestBase;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class HierarchyTest extends WorldTestBase {
  @Query
  interface Attached {
    PositionRef own();

    @Parent
    PositionView parent();
  }

  @Module
  static final class Propagation {
    @Run
    void propagatePosition(PositionRef own, @Maybe @Parent PositionView parent) {
      own.y(own.x() + (parent == null ? 0 : parent.y()));
    }
  }

  @ParameterizedTest
  @EnumSource
  void childrenAreInAttachmentOrder(ExecutionMode mode) {
    Entity parent = world.spawn();
    List<Entity> all = IntStream.range(0, 4).mapToObj(i -> spawnAt(i)).toList();
    mode.run(
        world,
        () -> {
          IntStream.of(2, 0, 3, 1).forEach(i -> all.get(i).set(new ChildOf(parent)));
          all.get(2).add(Frozen.class).set(new ChildOf(parent));
          all.get(0).remove(ChildOf.class).set(new ChildOf(parent));
          assertThat(all.get(0).parent()).isEqualTo(parent);
        });
    assertThat(parent.children()).extracting(WorldTestBase::getX).containsExactly(2, 3, 1, 0);
    assertThat(parent.parent()).isNull();
  }

  @ParameterizedTest
  @EnumSource
  void anEntityCannotBeItsOwnAncestor(ExecutionMode mode) {
    Entity root = spawnAt(1);
    mode.run(
        world,
        () -> {
          Entity leaf = spawnAt(3, new ChildOf(spawnAt(2, new ChildOf(root))));
          assertIllegalArgument(
              () -> root.set(new Position(9, 9), new ChildOf(leaf)),
              getDisplayName(root),
              getDisplayName(leaf));
          assertIllegalArgument(() -> root.set(new ChildOf(root)), getDisplayName(root));
          assertThat(leaf.children()).isEmpty();
        });
    assertThat(root.parent()).isNull();
    assertThat(getX(root)).isOne();
  }

  @ParameterizedTest
  @EnumSource
  void aChildDetachedFirstSurvivesItsParent(ExecutionMode mode) {
    Entity parent = spawnAt(0);
    Entity detached = spawnAt(1, new ChildOf(parent));
    Entity moved = spawnAt(2, new ChildOf(parent));
    mode.run(
        world,
        () -> {
          detached.remove(ChildOf.class);
          moved.set(new ChildOf(detached));
          spawnAt(3, new ChildOf(parent));
          parent.despawn();
        });
    assertThat(collectXValues()).containsExactlyInAnyOrder(1, 2);
  }

  @ParameterizedTest
  @EnumSource
  void disableTreeAndEnableTreeApplyToAllDescendants(ExecutionMode mode) {
    Entity branch = spawnAt(1, new ChildOf(spawnAt(0)));
    mode.run(
        world,
        () -> {
          spawnAt(3, new ChildOf(spawnAt(2, new ChildOf(branch))));
          branch.disableTree();
        });
    assertThat(collectXValues()).containsExactly(0);
    mode.run(world, () -> branch.enableTree().disable());
    assertThat(collectXValues()).containsExactlyInAnyOrder(0, 2, 3);
  }

  @Test
  void parentTermsVisitParentsFirstAcrossTablesAndReparenting() {
    HierarchyTest_PropagationModule.importInto(world);
    Entity leaf = spawnAt(1);
    Entity middle = spawnAt(10, new Frozen());
    Entity root = spawnAt(100, new Burning(0));
    leaf.set(new ChildOf(middle));
    middle.set(new ChildOf(root));
    world.update(1);
    assertThat(leaf.get(Position.class).y()).isEqualTo(111);
    leaf.set(new ChildOf(root));
    middle.set(new ChildOf(leaf));
    world.update(1);
    assertThat(List.of(root, leaf, middle))
        .extracting(entity -> (int) entity.get(Position.class).y())
        .containsExactly(100, 101, 111);
  }

  @Test
  void aQueuedDetachReachesParentTermsAtTheFlush() {
    Entity child = spawnAt(2, new ChildOf(spawnAt(1)));
    HierarchyTest_AttachedQuery attached = HierarchyTest_AttachedQuery.of(world);
    world.defer(() -> {
      child.remove(ChildOf.class);
      assertThat(attached.count()).isOne();
    });
    assertThat(attached.count()).isZero();
  }

  @Test
  void aRequiredParentTermMatchesOnlyWhileTheParentHasTheComponent() {
    HierarchyTest_AttachedQuery attached = HierarchyTest_AttachedQuery.of(world);
    Entity parent = world.spawn();
    Entity child = spawnAt(1, new ChildOf(parent));
    assertThat(attached.contains(child)).isFalse();
    assertThat(attached.count()).isZero();
    parent.set(new Position(5, 0));
    assertThat(attached.single().parent().x()).isEqualTo(5);
    for (Attached row : attached) {
      row.own().x(row.parent().x() + 1);
    }
    attached
        .sortedBy(row -> row.parent().x())
        .forEach(row -> row.own().x(row.own().x() + row.parent().x()));
    assertThat(getX(child)).isEqualTo(11);
    attached.despawnAll();
    assertThat(collectXValues()).containsExactly(5);
  }
}
