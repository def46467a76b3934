package dev.colonnade.ecs.tests.scale;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.ChildOf;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.Prefab;
import dev.colonnade.ecs.SortedQuery;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.annotation.Bundle;
import dev.colonnade.ecs.tests.fixture.Body;
import dev.colonnade.ecs.tests.fixture.Burning;
import dev.colonnade.ecs.tests.fixture.ExecutionMode;
import dev.colonnade.ecs.tests.fixture.Frozen;
import dev.colonnade.ecs.tests.fixture.Health;
import dev.colonnade.ecs.tests.fixture.Inventory;
import dev.colonnade.ecs.tests.fixture.InventoryLookup;
import dev.colonnade.ecs.tests.fixture.InventoryType;
import dev.colonnade.ecs.tests.fixture.Position;
import dev.colonnade.ecs.tests.fixture.PositionLookup;
import dev.colonnade.ecs.tests.fixture.Positioned;
import dev.colonnade.ecs.tests.fixture.PositionedQuery;
import dev.colonnade.ecs.tests.fixture.Velocity;
import dev.colonnade.ecs.tests.fixture.WorldTestBase;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CollectabilityTest extends WorldTestBase {
  @Bundle
  record Pack(Inventory inventory, Position position) {}

  private final List<WeakReference<Object>> references = new ArrayList<>();

  private Inventory createTrackedInventory() {
    List<String> items = new ArrayList<>(1000);
    references.add(new WeakReference<>(items));
    return new Inventory(items);
  }

  private void assertCollected() {
    for (int attempt = 0;
        attempt < 5 && !references.stream().allMatch(reference -> reference.refersTo(null));
        attempt++) {
      System.gc();
    }
    assertThat(IntStream.range(0, references.size()).filter(i -> !references.get(i).refersTo(null)))
        .as("indexes of the values that are still reachable")
        .isEmpty();
    assertThat(references).isNotEmpty();
  }

  @ParameterizedTest
  @EnumSource
  void aRemovedOrReplacedValueCanBeCollected(ExecutionMode mode) {
    Entity moved = spawnAt(1, createTrackedInventory());
    mode.run(
        world,
        () -> {
          moved.add(Frozen.class).add(Health.class).remove(Inventory.class);
          world.spawn(createTrackedInventory()).despawn();
          world
              .spawn(createTrackedInventory(), new Burning(0))
              .set(createTrackedInventory())
              .set(new Inventory());
          world
              .spawn(new Velocity(0, 0))
              .set(createTrackedInventory())
              .remove(Inventory.class)
              .set(createTrackedInventory())
              .remove(Inventory.class);
          world.spawn(Prefab.of(createTrackedInventory(), new Frozen())).root().despawn();
          world
              .spawn()
              .add(InventoryType.INSTANCE, inventory -> inventory.set(createTrackedInventory()))
              .despawn();
        });
    assertCollected();
  }

  @ParameterizedTest
  @EnumSource
  void bulkChangesRetainNoValue(ExecutionMode mode) {
    mode.run(
        world,
        () ->
            CollectabilityTest_PackBundle.spawnMany(
                world,
                2,
                batch -> batch.inventory().items()[1] = createTrackedInventory().items()));
    mode.run(
        world,
        () -> {
          getPositionedQuery().setAll(new Frozen());
          getPositionedQuery().removeAll(Inventory.class);
        });
    assertCollected();
    mode.run(
        world,
        () -> {
          getPositionedQuery().setAll(createTrackedInventory());
          getPositionedQuery().despawnAll();
        });
    assertCollected();
  }

  @ParameterizedTest
  @EnumSource
  void callbacksAndRejectedCallsRetainNoValue(ExecutionMode mode) {
    world.observer("replace").onReplace(Inventory.class, (entity, old) -> log.add("replace"));
    world.observer("event").onEvent(Inventory.class, event -> log.add("event"));
    mode.run(
        world,
        () -> {
          spawnAt(1, createTrackedInventory()).set(createTrackedInventory()).despawn();
          world.emit(createTrackedInventory());
          Inventory captured = createTrackedInventory();
          world.later(() -> log.add("" + captured.items().size()));
          assertIllegalArgument(
              () -> world.spawn(createTrackedInventory(), createTrackedInventory()), "twice");
          assertIllegalArgument(
              () -> world.spawn(createTrackedInventory(), new ChildOf(null)), "ChildOf");
        });
    assertCollected();
  }

  @Test
  void queriesAndLookupsRetainNoValueAfterGrowthAndClear() {
    InventoryLookup lookup = InventoryLookup.of(world);
    SortedQuery<Positioned> sorted =
        getPositionedQuery().sortedBy(row -> lookup.items(row.entity()).size());
    spawnAt(1, createTrackedInventory());
    sorted.forEach(row -> log.add("row"));
    CollectabilityTest_PackBundle.spawnMany(world, 1000, batch -> {});
    world.clear();
    assertCollected();
    assertThat(sorted).isEmpty();
  }

  @Test
  void noStaticFieldRetainsAWorld() {
    useAndDropAWorld();
    assertCollected();
  }

  private void useAndDropAWorld() {
    World dropped = World.create();
    dropped.setResource(log);
    dropped.spawn(new Body(1), new Position(1, 1), createTrackedInventory());
    PositionedQuery.of(dropped).forEach(row -> PositionLookup.of(dropped).x(row.entity(), 2));
    references.add(new WeakReference<>(dropped));
  }
}
