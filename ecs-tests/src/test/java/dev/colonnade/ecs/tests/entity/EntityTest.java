package dev.colonnade.ecs.tests.entity;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.tests.fixture.Burning;
import dev.colonnade.ecs.tests.fixture.ExecutionMode;
import dev.colonnade.ecs.tests.fixture.Frozen;
import dev.colonnade.ecs.tests.fixture.FrozenType;
import dev.colonnade.ecs.tests.fixture.Health;
import dev.colonnade.ecs.tests.fixture.HealthType;
import dev.colonnade.ecs.tests.fixture.Position;
import dev.colonnade.ecs.tests.fixture.PositionLookup;
import dev.colonnade.ecs.tests.fixture.PositionRef;
import dev.colonnade.ecs.tests.fixture.PositionType;
import dev.colonnade.ecs.tests.fixture.PositionView;
import dev.colonnade.ecs.tests.fixture.Velocity;
import dev.colonnade.ecs.tests.fixture.WorldTestBase;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class EntityTest extends WorldTestBase {
  record Unannotated(int value) {}

  @ParameterizedTest
  @EnumSource
  void callsSeeAllEarlierCalls(ExecutionMode mode) {
    Entity entity = spawnAt(1);
    mode.run(
        world,
        () -> {
          entity.set(new Position(2, 3), new Velocity(4, 5));
          assertThat(entity.get(Velocity.class)).isEqualTo(new Velocity(4, 5));
          entity.add(Position.class, Health.class, Frozen.class);
          assertThat(entity.get(Position.class)).isEqualTo(new Position(2, 3));
          entity.remove(Velocity.class, Burning.class);
          assertThat(entity.has(Velocity.class)).isFalse();
          assertThat(entity.find(Velocity.class)).isNull();
        });
    assertThat(entity.components())
        .containsExactlyInAnyOrder(PositionType.INSTANCE, HealthType.INSTANCE, FrozenType.INSTANCE);
    assertThat(entity.get(Position.class)).isEqualTo(new Position(2, 3));
    assertThat(entity.get(Health.class)).isEqualTo(new Health(100));
  }

  @ParameterizedTest
  @EnumSource
  void mayHaveNoComponents(ExecutionMode mode) {
    List<Entity> spawned = new ArrayList<>();
    mode.run(
        world,
        () -> {
          spawned.add(world.spawn());
          spawned.add(spawnAt(1).remove(Position.class));
        });
    assertThat(spawned).allMatch(entity -> entity.isAlive() && entity.components().isEmpty());
    assertThat(world.count()).isEqualTo(2);
  }

  @Test
  void hasValueEqualityAndIsResolvableById() {
    Entity entity = spawnAt(1);
    Map<Entity, String> names = new HashMap<>(Map.of(entity, "ball"));
    entity.add(Frozen.class);
    assertThat(names).containsEntry(world.entity(entity.id()), "ball");
    entity.despawn();
    assertThat(world.entity(entity.id())).isNull();
    assertThat(names).containsKey(entity).doesNotContainKey(spawnAt(2));
  }

  @ParameterizedTest
  @ValueSource(
      longs = {
        0,
        1,
        -1,
        1L << 32 | 1,
        1L << 32 | 9999,
        2L << 32,
        1L << 32 | 1L << 31,
        Long.MAX_VALUE,
        Long.MIN_VALUE
      })
  void anIdThatWasNeverIssuedIsDead(long id) {
    spawnAt(1);
    assertThat(world.entity(id)).isNull();
    assertThat(PositionLookup.of(world).has(id)).isFalse();
    assertIllegalState(() -> PositionLookup.of(world).x(id), "Position");
  }

  @Test
  void anAbsentComponentErrorNamesTheTypeAndTheFix() {
    Entity entity = spawnAt(1);
    assertIllegalState(() -> entity.get(Velocity.class), getDisplayName(entity), "Velocity", "has");
  }

  @ParameterizedTest
  @EnumSource
  void aDuplicateComponentIsRejected(ExecutionMode mode) {
    Entity entity = spawnAt(1);
    mode.run(
        world,
        () -> {
          assertIllegalArgument(
              () -> world.spawn(new Burning(1), new Burning(2)), "Burning", "twice");
          assertIllegalArgument(
              () -> entity.set(new Position(9, 9), new Burning(1), new Burning(2)),
              "Burning",
              "twice");
        });
    assertThat(collectXValues()).containsExactly(1);
    assertThat(world.count()).isOne();
    assertThat(entity.has(Burning.class)).isFalse();
  }

  @ParameterizedTest
  @EnumSource
  void aNullValueIsRejectedAndChangesNothing(ExecutionMode mode) {
    Entity entity = spawnAt(1);
    mode.run(
        world,
        () -> {
          assertNullPointer(() -> world.spawn(new Position(2, 2), null), "null");
          assertNullPointer(() -> entity.set(new Position(2, 2), null), "null");
        });
    assertThat(collectXValues()).containsExactly(1);
    assertThat(world.count()).isOne();
  }

  @Test
  void aMissingGeneratedTypeErrorExplainsHowToEnableTheProcessor() {
    assertIllegalArgument(
        () -> world.spawn(new Unannotated(1)),
        "Unannotated",
        "@Component",
        "annotationProcessorPaths");
    assertThat(world.count()).isZero();
    assertIllegalArgument(() -> spawnAt(1).add(String.class), "String", "@Component");
  }

  @ParameterizedTest
  @ValueSource(strings = {"despawn", "queued", "despawnAll", "clear"})
  void aStaleHandleIsDeadForEveryCall(String despawnMethod) {
    Entity stale = spawnAt(1);
    PositionRef ref = PositionRef.of(stale);
    switch (despawnMethod) {
      case "despawn" -> stale.despawn();
      case "queued" -> world.defer(stale::despawn);
      case "despawnAll" -> getPositionedQuery().despawnAll();
      default -> world.clear();
    }
    Entity indexReuser = spawnAt(2);
    PositionLookup lookup = PositionLookup.of(world);
    List<ThrowingCallable> calls =
        List.of(
            () -> stale.get(Position.class),
            () -> stale.find(Position.class),
            () -> stale.set(new Position(3, 3)),
            () -> stale.add(Frozen.class),
            () -> stale.add(HealthType.INSTANCE, health -> health.points(1)),
            () -> PositionView.of(stale),
            stale::disable,
            stale::disableTree,
            stale::parent,
            stale::children,
            ref::x,
            () -> ref.x(3),
            () -> lookup.x(stale),
            () -> lookup.x(stale.id(), 3),
            () -> lookup.set(stale, 3, 3));
    for (ExecutionMode mode : ExecutionMode.values()) {
      mode.run(
          world,
          () -> {
            calls.forEach(call -> assertIllegalState(call, "Cannot", getDisplayName(stale)));
            stale.remove(Position.class);
            lookup.remove(stale);
            stale.despawn();
          });
    }
    assertThat(stale.isAlive()).isFalse();
    assertThat(stale.has(Position.class)).isFalse();
    assertThat(getPositionedQuery().contains(stale)).isFalse();
    assertThat(indexReuser.components()).containsExactly(PositionType.INSTANCE);
    assertThat(getX(indexReuser)).isEqualTo(2);
  }

  @Test
  void anIndexIsRetiredBeforeItsGenerationWraps() {
    Entity first = world.spawn();
    first.despawn();
    Set<Integer> indexes = new HashSet<>();
    int livenessErrorCount = 0;
    for (int i = 0; i < 600_000; i++) {
      Entity entity = world.spawn();
      indexes.add((int) entity.id());
      livenessErrorCount += first.isAlive() || !entity.isAlive() ? 1 : 0;
      entity.despawn();
    }
    assertThat(livenessErrorCount).isZero();
    assertThat(indexes).hasSize(3);
    assertThat(world.count()).isZero();
  }

  @Test
  void toStringListsTheIdAndComponents() {
    Entity entity = spawnAt(1, new Frozen());
    assertThat(entity.toString()).contains("Position", "Frozen");
    assertThat(getDisplayName(entity))
        .containsPattern("\\d")
        .isNotEqualTo(getDisplayName(spawnAt(2)));
    world.defer(() ->
        assertThat(entity.add(Health.class).remove(Frozen.class).toString())
            .contains("Health")
            .doesNotContain("Frozen"));
    entity.despawn();
    assertThat(entity.toString()).containsAnyOf("dead", "despawned");
  }
}
