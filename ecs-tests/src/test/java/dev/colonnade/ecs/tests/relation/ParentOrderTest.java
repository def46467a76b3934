package dev.colonnade.ecs.tests.relation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.ChildOf;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.annotation.Parent;
import dev.colonnade.ecs.annotation.Query;
import dev.colonnade.ecs.tests.fixture.Burning;
import dev.colonnade.ecs.tests.fixture.Frozen;
import dev.colonnade.ecs.tests.fixture.Position;
import dev.colonnade.ecs.tests.fixture.PositionRef;
import dev.colonnade.ecs.tests.fixture.PositionView;
import dev.colonnade.ecs.tests.fixture.WorldTestBase;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The parent-first order stays correct when rows or links change between loops. */
class ParentOrderTest extends WorldTestBase {
  @Query
  interface Children {
    Entity entity();

    PositionRef position();

    @Parent
    PositionView parent();
  }

  private void propagatePositions() {
    ParentOrderTest_ChildrenQuery.of(world).forEach(row -> row.position().x(row.parent().x() + 1));
  }

  @Test
  void onePassReachesEveryDepthOfALargeTreeSpawnedInAnyOrder() {
    Random random = new Random(7);
    List<Entity> nodes = new ArrayList<>();
    for (int i = 0; i < 6_000; i++) {
      nodes.add(i % 3 == 0 ? spawnAt(0, new Frozen()) : spawnAt(0));
    }
    Collections.shuffle(nodes, random);
    int[] parents = new int[nodes.size()];
    List<Integer> depths = new ArrayList<>(List.of(0));
    List<Integer> children = new ArrayList<>();
    for (int i = 1; i < nodes.size(); i++) {
      parents[i] = Math.max(0, i - 1 - random.nextInt(50));
      depths.add(depths.get(parents[i]) + 1);
      children.add(i);
    }
    Collections.shuffle(children, random);
    children.forEach(i -> nodes.get(i).set(new ChildOf(nodes.get(parents[i]))));
    propagatePositions();
    assertThat(nodes.stream().map(node -> getX(node))).containsExactlyElementsOf(depths);
  }

  @Test
  void followsAParentWhoseRowMoves() {
    Entity adjacent = spawnAt(50);
    Entity parent = spawnAt(10);
    Entity child = spawnAt(0, new ChildOf(parent));
    propagatePositions();
    adjacent.despawn();
    spawnAt(70);
    parent.set(new Position(20, 0));
    propagatePositions();
    assertThat(getX(child)).isEqualTo(21);
  }

  @Test
  void matchesAChildAfterTheComponentIsAddedToItsParent() {
    Entity parent = world.spawn(new Frozen());
    Entity child = spawnAt(0, new ChildOf(parent));
    propagatePositions();
    parent.set(new Position(5, 0));
    propagatePositions();
    assertThat(getX(child)).isEqualTo(6);
  }

  @Test
  void matchesAChildAfterItsNewParentIsFlushed() {
    Entity child = spawnAt(0, new ChildOf(spawnAt(1, new Frozen())));
    world.defer(() -> {
      child.set(new ChildOf(spawnAt(8, new Burning(0))));
      propagatePositions();
    });
    propagatePositions();
    assertThat(getX(child)).isEqualTo(9);
  }

  @Test
  void aChildMovedToAQueuedParentStaysInParentQueriesUntilTheFlush() {
    Entity child = spawnAt(0, new ChildOf(spawnAt(1)));
    var children = ParentOrderTest_ChildrenQuery.of(world);
    world.defer(() -> {
      child.set(new ChildOf(spawnAt(8)));
      assertThat(children.count()).isOne();
      assertThat(children.contains(child)).isTrue();
      children.forEach(row -> log.add("forEach " + (row.parent().x() > 0)));
      for (Children row : children) {
        log.add("for " + (row.parent().x() > 0));
      }
    });
    assertLogged("forEach true", "for true");
    assertThat(children.single().parent().x()).isEqualTo(8);
  }
}
