package dev.colonnade.ecs.tests.relation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.ChildOf;
import dev.colonnade.ecs.Disabled;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.tests.fixture.Burning;
import dev.colonnade.ecs.tests.fixture.BurningType;
import dev.colonnade.ecs.tests.fixture.ExecutionMode;
import dev.colonnade.ecs.tests.fixture.Follows;
import dev.colonnade.ecs.tests.fixture.Frozen;
import dev.colonnade.ecs.tests.fixture.Health;
import dev.colonnade.ecs.tests.fixture.Holds;
import dev.colonnade.ecs.tests.fixture.Inventory;
import dev.colonnade.ecs.tests.fixture.Position;
import dev.colonnade.ecs.tests.fixture.PositionType;
import dev.colonnade.ecs.tests.fixture.Stunned;
import dev.colonnade.ecs.tests.fixture.Targets;
import dev.colonnade.ecs.tests.fixture.WorldTestBase;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class EntityCopyTest extends WorldTestBase {
  @ParameterizedTest
  @EnumSource
  void copiesTheTreeAndRedirectsOnlyReferencesInsideIt(ExecutionMode mode) {
    Entity outside = world.spawn();
    Entity root = spawnAt(1, new ChildOf(outside), new Stunned(5));
    Entity first = spawnAt(2, new ChildOf(root), new Follows(outside), new Disabled());
    Entity second = spawnAt(3, new ChildOf(root), new Follows(first), new Targets(root, 7));
    spawnAt(4, new ChildOf(second));
    root.set(new Holds(second, 1), new Holds(outside, 2));

    mode.run(world, root::copy);

    Entity copy = outside.children().getLast();
    assertThat(outside.children()).containsExactly(root, copy);
    List<Entity> children = copy.children();
    assertThat(children)
        .doesNotContain(first, second)
        .extracting(WorldTestBase::getX)
        .containsExactly(2, 3);
    assertThat(copy.get(Stunned.class)).isEqualTo(new Stunned(5));
    assertThat(copy.getAll(Holds.class))
        .containsExactly(new Holds(children.getLast(), 1), new Holds(outside, 2));
    assertThat(children.getFirst().get(Follows.class).leader()).isEqualTo(outside);
    assertThat(children.getFirst().has(Disabled.class)).isTrue();
    assertThat(children.getLast().get(Follows.class).leader()).isEqualTo(children.getFirst());
    assertThat(copy.sources(Targets.class)).containsExactly(children.getLast());
    assertThat(root.sources(Targets.class)).containsExactly(second);
    assertThat(world.count()).isEqualTo(9);
  }

  @Test
  void aCopyHasItsOwnCollections() {
    Entity original = world.spawn(new Inventory(new ArrayList<>(List.of("sword"))));
    original.copy().get(Inventory.class).items().add("shield");
    assertThat(original.get(Inventory.class).items()).containsExactly("sword");
  }

  @Test
  void aCopyIncludesQueuedChangesAndNoRemovedRequirement() {
    world.require(Position.class, Frozen.class);
    world.defer(() -> {
      Entity copy = spawnAt(1).remove(Frozen.class).set(new Burning(2)).copy();
      assertThat(copy.components())
          .containsExactlyInAnyOrder(PositionType.INSTANCE, BurningType.INSTANCE);
    });
    assertThat(collectXValues()).containsExactly(1, 1);
  }

  @Test
  void addCallbacksSeeTheWholeCopiedTree() {
    Entity root = world.spawn(new Health());
    spawnAt(1, new ChildOf(root));
    world
        .observer("added")
        .onAdd(Health.class, copy -> log.add("children " + copy.children().size()));
    root.copy();
    assertLogged("children 1");
  }

  @Test
  void aDespawnedEntityCannotBeCopied() {
    Entity entity = spawnAt(1);
    entity.despawn();
    assertIllegalState(entity::copy, getDisplayName(entity));
  }

  @Test
  void returnsTheCopyIfItsCallbackDespawnsTheOriginal() {
    Entity original = spawnAt(1, new Stunned(5));
    world.observer("despawnOriginal").onAdd(Stunned.class, _ -> original.despawn());
    Entity copy = original.copy();
    assertThat(original.isAlive()).isFalse();
    assertThat(copy.get(Stunned.class)).isEqualTo(new Stunned(5));
    assertThat(world.spawn().isAlive()).isTrue();
  }
}
