package dev.colonnade.ecs.tests.scope;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.Prefab;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.annotation.Bundle;
import dev.colonnade.ecs.tests.fixture.Burning;
import dev.colonnade.ecs.tests.fixture.ExecutionMode;
import dev.colonnade.ecs.tests.fixture.Frozen;
import dev.colonnade.ecs.tests.fixture.Health;
import dev.colonnade.ecs.tests.fixture.Inventory;
import dev.colonnade.ecs.tests.fixture.MovingQuery;
import dev.colonnade.ecs.tests.fixture.Position;
import dev.colonnade.ecs.tests.fixture.PositionedQuery;
import dev.colonnade.ecs.tests.fixture.Velocity;
import dev.colonnade.ecs.tests.fixture.WorldTestBase;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Batching a sequence of similar commands must not change the result. */
class RepeatedChangeTest extends WorldTestBase {
  @Bundle
  record Empty() {}

  private List<Entity> spawnEntities(int count) {
    List<Entity> entities = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      entities.add(spawnAt(i));
    }
    return entities;
  }

  private static List<String> runInterleavedChanges(ExecutionMode mode) {
    try (World testWorld = World.create()) {
      List<Record> components =
          List.of(new Frozen(), new Health(), new Velocity(1, 2), new Inventory());
      List<Entity> entities = new ArrayList<>();
      for (int i = 0; i < 600; i++) {
        entities.add(testWorld.spawn(new Position(i, 0), components.get(i % components.size())));
      }
      Random random = new Random(3);
      Collections.shuffle(entities, random);
      mode.run(
          testWorld,
          () -> entities.subList(0, 400).forEach(entity -> entity.set(new Burning(getX(entity)))));
      Collections.shuffle(entities, random);
      // Both directions of each archetype edge, and then spawns into the same tables.
      mode.run(
          testWorld,
          () -> {
            entities.subList(0, 200).forEach(entity -> entity.remove(Burning.class));
            entities.subList(200, 400).forEach(entity -> entity.add(Burning.class));
            for (int i = 0; i < 100; i++) {
              testWorld.spawn(new Position(-i, 0), components.get(i % components.size()));
            }
          });
      List<String> rows = new ArrayList<>();
      PositionedQuery.of(testWorld)
          .forEach(row -> rows.add(row.position().x() + " " + row.entity().find(Burning.class)));
      return rows;
    }
  }

  @Test
  void interleavedQueuedChangesProduceTheSameRowsAsImmediateChanges() {
    assertThat(runInterleavedChanges(ExecutionMode.QUEUED))
        .hasSize(700)
        .isEqualTo(runInterleavedChanges(ExecutionMode.IMMEDIATE));
  }

  @Test
  void aRequirementAddedDuringASequenceAppliesToTheRemainingChanges() {
    List<Entity> entities = spawnEntities(40);
    world.defer(() -> {
      entities.subList(0, 20).forEach(entity -> entity.set(new Burning(1)));
      world.require(Burning.class, Frozen.class);
      entities.subList(20, 40).forEach(entity -> entity.set(new Burning(1)));
    });
    assertThat(entities.stream().filter(entity -> entity.has(Frozen.class)))
        .containsExactlyElementsOf(entities.subList(20, 40));
  }

  @Test
  void settingAnEmptyBundleChangesNothing() {
    List<Entity> entities = spawnEntities(40);
    List<Integer> before = collectXValues();
    world.defer(() -> entities.subList(1, 40).forEach(entity -> entity.set(new Empty())));
    entities.forEach(entity -> entity.set(new Empty()));
    assertThat(collectXValues()).isEqualTo(before);
    assertThat(world.spawn(new Empty()).isAlive()).isTrue();
  }

  @Test
  void repeatedChangesWorkAfterCompact() {
    List<Entity> entities = spawnEntities(40);
    for (int round = 1; round <= 3; round++) {
      Burning value = new Burning(round);
      world.defer(() -> entities.subList(1, 40).forEach(entity -> entity.set(value)));
      assertThat(entities.get(39).get(Burning.class)).isEqualTo(value);
      world.defer(() -> entities.forEach(entity -> entity.remove(Burning.class)));
      assertThat(entities).noneMatch(entity -> entity.has(Burning.class));
      world.compact();
    }
  }

  @Test
  void aChangeAfterTheScopeIsImmediateAgain() {
    List<Entity> entities = spawnEntities(40);
    world.defer(() -> entities.subList(1, 40).forEach(entity -> entity.set(new Velocity(0, 0))));
    entities.get(0).set(new Velocity(0, 0));
    assertThat(MovingQuery.of(world).count()).isEqualTo(40);
  }

  @Test
  void eachEntityHasItsOwnValueAfterAQueuedSetAll() {
    List<Entity> entities = spawnEntities(10);
    Entity modified = spawnAt(10, new Frozen());
    world.defer(() -> {
      modified.set(new Health(3));
      getPositionedQuery().setAll(new Burning(1));
      entities.get(4).set(new Burning(entities.get(4).get(Burning.class).heat() + 1));
      entities.get(5).remove(Burning.class);
    });
    assertThat(entities.subList(3, 7).stream().map(entity -> entity.find(Burning.class)))
        .containsExactly(new Burning(1), new Burning(2), null, new Burning(1));
    assertThat(modified.get(Burning.class).heat() + modified.get(Health.class).points())
        .isEqualTo(4);
  }

  @Test
  void aPrefabSpawnReflectsTheWorldTheOverridesAndNewRequirements() {
    Prefab<String> prefab = Prefab.of(new Position(1, 0)).with(Inventory.class);
    Entity first = world.spawn(prefab, new Position(2, 0)).root();
    Entity second = world.spawn(prefab, new Position(3, 0)).root();
    Entity burning = world.spawn(prefab, new Burning(4)).root();
    world.require(Burning.class, Frozen.class);
    Entity required = world.spawn(prefab, new Burning(5)).root();
    assertThat(List.of(getX(first), getX(second), getX(burning))).containsExactly(2, 3, 1);
    assertThat(first.get(Inventory.class).items()).isNotSameAs(second.get(Inventory.class).items());
    assertThat(required.has(Frozen.class)).isTrue();
    try (World other = World.create()) {
      Entity otherEntity = other.spawn(prefab, new Burning(6)).root();
      assertThat(otherEntity.get(Burning.class).heat()).isEqualTo(6);
      assertThat(otherEntity.has(Frozen.class)).isFalse();
    }
  }
}
