package dev.colonnade.ecs.tests.component;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.Prefab;
import dev.colonnade.ecs.Snapshot;
import dev.colonnade.ecs.annotation.Component;
import dev.colonnade.ecs.annotation.Indexed;
import dev.colonnade.ecs.annotation.Saved;
import dev.colonnade.ecs.scene.Scenes;
import dev.colonnade.ecs.tests.fixture.ExecutionMode;
import dev.colonnade.ecs.tests.fixture.Frozen;
import dev.colonnade.ecs.tests.fixture.Log;
import dev.colonnade.ecs.tests.fixture.Position;
import dev.colonnade.ecs.tests.fixture.WorldTestBase;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class IndexedFieldTest extends WorldTestBase {
  @Saved
  @Component
  record NetId(@Indexed(unique = true) int value) {}

  @Component
  record Cell(@Indexed long key, int weight) {}

  enum Team {
    RED,
    BLUE
  }

  @Component(sparse = true)
  record Account(
      @Indexed(unique = true) String name, @Indexed Team team, @Indexed(unique = true) UUID uuid) {}

  private final IndexedFieldTest_NetIdLookup netIds = IndexedFieldTest_NetIdLookup.of(world);
  private final IndexedFieldTest_CellLookup cells = IndexedFieldTest_CellLookup.of(world);

  @ParameterizedTest
  @EnumSource
  void aLookupSeesEveryChangeImmediatelyAndFindsDisabledEntities(ExecutionMode mode) {
    Entity replaced = world.spawn(new NetId(1));
    Entity removed = world.spawn(new NetId(2));
    Entity despawned = world.spawn(new NetId(3));
    Entity added = world.spawn().disable();
    Runnable assertIndex =
        () ->
            assertThat(IntStream.rangeClosed(1, 4).mapToObj(value -> netIds.findByValue(value)))
                .containsExactly(null, null, added, replaced);
    mode.run(
        world,
        () -> {
          replaced.set(new NetId(4));
          removed.remove(NetId.class);
          despawned.despawn();
          added.set(new NetId(3));
          assertIndex.run();
        });
    assertIndex.run();
    world.clear();
    assertThat(netIds.findByValue(4)).isNull();
  }

  @ParameterizedTest
  @EnumSource
  void entitiesAreListedInTheOrderInWhichTheyGotTheKey(ExecutionMode mode) {
    long key = 1L << 40;
    Entity last = world.spawn(new Cell(0, 0));
    Entity first = world.spawn(new Cell(key, 0));
    Entity second = world.spawn(new Cell(key, 0));
    mode.run(
        world,
        () -> {
          last.set(new Cell(key, 0));
          first.set(new Cell(key, 1)).add(Frozen.class);
          IndexedFieldTest_CellRef.of(second).weight(2);
        });
    assertThat(cells.findAllByKey(key)).containsExactly(first, second, last);
    assertThat(cells.findAllByKey(0)).isEmpty();

    List<Entity> visited = new ArrayList<>();
    cells.forEachByKey(key, entity -> visited.add(entity.set(new Cell(5, 0))));
    assertThat(visited).containsExactly(first, second, last).isEqualTo(cells.findAllByKey(5));
  }

  @ParameterizedTest
  @EnumSource
  void aDuplicateUniqueValueThrowsAtTheCallAndChangesNothing(ExecutionMode mode) {
    Entity other = spawnAt(1, new NetId(1));
    spawnAt(2);
    mode.run(
        world,
        () -> {
          Entity owner = world.spawn(new NetId(7));
          assertIllegalArgument(
              () -> other.set(new Position(9, 9), new NetId(7)),
              "NetId",
              getDisplayName(owner),
              getDisplayName(other));
          List<ThrowingCallable> duplicates =
              List.of(
                  () -> world.spawn(new NetId(7)),
                  () ->
                      world.spawn(
                          Prefab.of(new NetId(8)).withChild("child", Prefab.of(new NetId(8)))),
                  () -> getPositionedQuery().setAll(new NetId(8)),
                  owner::copy);
          duplicates.forEach(call -> assertIllegalArgument(call, "NetId"));
          assertThat(netIds.findByValue(7)).isEqualTo(owner.set(new NetId(7)));
        });
    assertThat(netIds.findByValue(1)).isEqualTo(other);
    assertThat(netIds.findByValue(8)).isNull();
    assertThat(collectXValues()).containsExactlyInAnyOrder(1, 2);
    assertThat(world.count()).isEqualTo(3);
  }

  @Test
  void fieldMetadataCannotWriteAnIndexedField() {
    Entity entity = world.spawn(new Cell(1, 0));
    assertIllegalArgument(
        () -> IndexedFieldTest_CellType.INSTANCE.fields().getFirst().set(entity, 2L),
        "Cell.key",
        "set");
    assertThat(cells.findAllByKey(1)).containsExactly(entity);
  }

  @Test
  void stringsEnumsAndUuidsAreComparedByValueAndEveryIndexIsValidatedFirst() {
    var accounts = IndexedFieldTest_AccountLookup.of(world);
    Entity first = world.spawn(new Account("Aa", Team.BLUE, new UUID(1, 2)));
    Entity second = world.spawn(new Account("BB", Team.BLUE, new UUID(2, 1)));
    assertIllegalArgument(() -> second.set(new Account("C", Team.RED, new UUID(1, 2))), "uuid");
    assertThat(accounts.findByName("B".repeat(2))).isEqualTo(second);
    assertThat(accounts.findByName("C")).isNull();
    assertThat(accounts.findByUuid(new UUID(1, 2))).isEqualTo(first);
    assertThat(accounts.findAllByTeam(Team.BLUE)).containsExactly(first, second);
  }

  @Test
  void restoresAndSceneLoadsUpdateTheIndex() throws IOException {
    world.share(Log.class);
    Entity entity = world.spawn(new NetId(1));
    Snapshot snapshot = world.snapshot();
    entity.set(new NetId(2));
    world.restore(snapshot);
    assertThat(netIds.findByValue(1)).isEqualTo(entity);
    assertThat(netIds.findByValue(2)).isNull();

    ByteArrayOutputStream scene = new ByteArrayOutputStream();
    Scenes.save(world, scene);
    Scenes.replace(world, new ByteArrayInputStream(scene.toByteArray()));
    assertThat(netIds.findByValue(1).get(NetId.class)).isEqualTo(new NetId(1));
    assertThat(world.count()).isOne();
  }
}
