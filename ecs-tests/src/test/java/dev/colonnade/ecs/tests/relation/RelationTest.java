package dev.colonnade.ecs.tests.relation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.ChildOf;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.annotation.Relation;
import dev.colonnade.ecs.tests.fixture.Body;
import dev.colonnade.ecs.tests.fixture.ExecutionMode;
import dev.colonnade.ecs.tests.fixture.Follows;
import dev.colonnade.ecs.tests.fixture.Frozen;
import dev.colonnade.ecs.tests.fixture.Position;
import dev.colonnade.ecs.tests.fixture.PositionType;
import dev.colonnade.ecs.tests.fixture.Targets;
import dev.colonnade.ecs.tests.fixture.TargetsLookup;
import dev.colonnade.ecs.tests.fixture.TargetsRef;
import dev.colonnade.ecs.tests.fixture.TargetsType;
import dev.colonnade.ecs.tests.fixture.WorldTestBase;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RelationTest extends WorldTestBase {
  @Relation(cascade = true)
  record BoundTo(int strength, Entity target, Entity secondField) {}

  @ParameterizedTest
  @EnumSource
  void theReverseIndexFollowsEveryCall(ExecutionMode mode) {
    Entity enemy = world.spawn();
    Entity otherTarget = world.spawn();
    Entity first = spawnAt(1, new Targets(enemy, 0));
    Entity second = spawnAt(2, new Targets(enemy, 0));
    Entity third = spawnAt(3, new Targets(enemy, 0));
    Runnable check =
        () -> {
          assertThat(enemy.sources(Targets.class))
              .extracting(WorldTestBase::getX)
              .containsExactly(4);
          assertThat(otherTarget.sources(Targets.class)).containsExactly(first);
          assertThat(first.get(Targets.class)).isEqualTo(new Targets(otherTarget, 2));
        };
    mode.run(
        world,
        () -> {
          spawnAt(4, new Targets(enemy, 0));
          TargetsRef.of(first.set(new Targets(otherTarget, 1))).since(2);
          TargetsLookup.of(world).remove(second);
          third.despawn();
          check.run();
        });
    check.run();
  }

  @ParameterizedTest
  @EnumSource
  void aDespawnedTargetUnlinksItsSourcesBeforeItIsDestroyed(ExecutionMode mode) {
    Entity enemy = spawnAt(1, new Body(1));
    Entity hunter = spawnAt(2, new Targets(enemy, 0));
    world
        .observer("lost")
        .onRemove(
            Targets.class,
            (entity, cause) ->
                log.add("lost " + getX(entity.get(Targets.class).target()) + " " + cause));
    mode.run(world, enemy::despawn);
    assertLogged("hook add 1", "lost 1 REMOVED", "hook remove 1 DESPAWNED");
    assertThat(hunter.components()).containsExactly(PositionType.INSTANCE);
    assertThat(world.spawn().sources(Targets.class)).isEmpty();
  }

  @Test
  void aSourceRetargetedAfterItsTargetsDespawnKeepsTheNewLink() {
    Entity enemy = spawnAt(1);
    Entity next = spawnAt(2);
    Entity hunter = spawnAt(3, new Targets(enemy, 0));
    world.defer(() -> {
      enemy.despawn();
      hunter.set(new Targets(next, 1));
    });
    assertThat(hunter.get(Targets.class)).isEqualTo(new Targets(next, 1));
    assertThat(next.sources(Targets.class)).containsExactly(hunter);
  }

  @ParameterizedTest
  @EnumSource
  void aCascadeFollowsOnlyTheFirstEntityFieldAndTerminatesOnACycle(ExecutionMode mode) {
    Entity secondField = spawnAt(0);
    Entity first = spawnAt(1, new Body(1));
    Entity second = spawnAt(2, new Body(2), new BoundTo(0, first, secondField));
    first.set(new BoundTo(0, second, first));
    log.drainLines();
    mode.run(world, secondField::despawn);
    assertThat(second.get(BoundTo.class)).isEqualTo(new BoundTo(0, first, null));
    mode.run(world, first::despawn);
    assertLogged("hook remove 2 DESPAWNED", "hook remove 1 DESPAWNED");
    assertThat(world.count()).isZero();
  }

  @ParameterizedTest
  @EnumSource
  void aNullOrDeadTargetIsRejected(ExecutionMode mode) {
    Entity entity = spawnAt(1);
    Entity dead = world.spawn();
    mode.run(
        world,
        () -> {
          dead.despawn();
          assertIllegalArgument(
              () -> entity.set(new Frozen(), new Targets(null, 0)),
              getDisplayName(entity),
              "Targets");
          assertIllegalArgument(
              () -> entity.set(new Targets(dead, 0)),
              getDisplayName(entity),
              getDisplayName(dead),
              "Targets");
          assertIllegalArgument(() -> world.spawn(new ChildOf(dead)), "ChildOf");
          assertIllegalArgument(() -> entity.add(Targets.class), "Targets");
          assertIllegalArgument(
              () -> entity.add(TargetsType.INSTANCE, targets -> targets.since(1)), "Targets");
        });
    assertThat(entity.components()).hasSize(1);
    assertThat(world.count()).isOne();
  }

  @Test
  void theTargetChangesOnlyThroughSet() {
    Entity enemy = spawnAt(1);
    Entity hunter = spawnAt(2, new Targets(enemy, 0));
    assertIllegalArgument(
        () -> TargetsType.INSTANCE.fields().get(0).set(hunter, hunter), "Targets.target", "set");
    assertIllegalArgument(() -> enemy.sources(Follows.class), "Follows", "@Relation");
    assertThat(enemy.sources(Targets.class)).containsExactly(hunter);
  }

  @Test
  void targetsNeverSplitTables() {
    IntStream.range(0, 20).forEach(i -> spawnAt(i, new ChildOf(world.spawn())));
    getPositionedQuery().forEachBatch(batch -> log.add("" + batch.size()));
    assertLogged("20");
  }

  @ParameterizedTest
  @EnumSource
  void aRemoveCallbackOfADespawnedTargetListsItsSources(ExecutionMode mode) {
    List<List<Entity>> listed = new ArrayList<>();
    world
        .observer("list")
        .onRemove(Position.class, (target, _) -> listed.add(target.sources(Targets.class)));
    for (Consumer<Entity> despawn :
        List.<Consumer<Entity>>of(
            Entity::despawn,
            _ -> getPositionedQuery().despawnAll(),
            target -> target.parent().despawn())) {
      Entity target = spawnAt(1, new ChildOf(world.spawn()));
      List<Entity> sources =
          List.of(world.spawn(new Targets(target, 0)), world.spawn(new Targets(target, 0)));
      listed.clear();
      mode.run(world, () -> despawn.accept(target));
      assertThat(listed).containsExactly(sources);
      assertThat(sources).noneMatch(source -> source.has(Targets.class));
    }
  }
}
