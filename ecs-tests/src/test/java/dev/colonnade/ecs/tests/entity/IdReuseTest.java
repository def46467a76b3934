package dev.colonnade.ecs.tests.entity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.Prefab;
import dev.colonnade.ecs.Snapshot;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.Res;
import dev.colonnade.ecs.annotation.Run;
import dev.colonnade.ecs.tests.fixture.BulletBundle;
import dev.colonnade.ecs.tests.fixture.Burning;
import dev.colonnade.ecs.tests.fixture.Follows;
import dev.colonnade.ecs.tests.fixture.Frozen;
import dev.colonnade.ecs.tests.fixture.Inventory;
import dev.colonnade.ecs.tests.fixture.Log;
import dev.colonnade.ecs.tests.fixture.Position;
import dev.colonnade.ecs.tests.fixture.PositionView;
import dev.colonnade.ecs.tests.fixture.StorageInvariants;
import dev.colonnade.ecs.tests.fixture.ThrowingDefault;
import dev.colonnade.ecs.tests.fixture.WorldTestBase;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Entity ids stay distinct and valid while their indices are reused. */
class IdReuseTest extends WorldTestBase {
  @Module
  static final class RowLogger {
    @Run
    void logRow(Entity self, PositionView position, @Res Log log) {
      assertThat(self.get(Position.class).x()).isEqualTo(position.x());
      log.add(getDisplayName(self));
    }
  }

  @BeforeEach
  void shareLog() {
    world.share(Log.class);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3, 4, 6, 9})
  void spawnManyReusesTheIndicesOfDespawnedEntities(int count) {
    List<Entity> original = IntStream.range(0, 8).mapToObj(x -> spawnAt(x)).toList();
    List<Entity> despawned = IntStream.of(7, 6, 4, 2, 1, 0).mapToObj(original::get).toList();
    despawned.forEach(Entity::despawn);
    BulletBundle.spawnMany(world, count, batch -> Arrays.fill(batch.position().x(), 0, count, -1));
    assertThat(world.count()).isEqualTo(2 + count);
    assertThat(despawned).noneMatch(Entity::isAlive);
    spawnAt(8);
    assertThat(collectXValues()).hasSize(3 + count).containsOnly(3, 5, 8, -1);
    StorageInvariants.check(world);
  }

  @Test
  void aRejectedSpawnDoesNotChangeTheIdsOfLaterSpawns() {
    List.of(spawnAt(1), spawnAt(2)).forEach(Entity::despawn);
    Snapshot snapshot = world.snapshot();
    long checksum = world.checksum();
    List<Long> expectedIds = spawnEntities(8).stream().map(Entity::id).toList();
    world.restore(snapshot);
    Prefab<String> prefab = Prefab.of(new Frozen());
    for (int index = 0; index < 5; index++) {
      prefab = prefab.withChild("child" + index, Prefab.of(new Frozen()));
    }
    Prefab<String> rejected =
        prefab.withChild("last", Prefab.of(new Frozen()).with(ThrowingDefault.class));
    assertThatThrownBy(() -> world.spawn(rejected)).hasMessage("no default");
    assertThat(world.checksum()).isEqualTo(checksum);
    assertThat(spawnEntities(8)).extracting(Entity::id).isEqualTo(expectedIds);
  }

  @Test
  void anIdThatOnlyADiscardedFutureIssuedResolvesToNull() {
    spawnAt(1);
    Snapshot snapshot = world.snapshot();
    List<Long> ids = spawnEntities(3).stream().map(Entity::id).toList();
    world.restore(snapshot);
    assertThat(ids).allMatch(id -> world.entity(id) == null);
  }

  @Test
  void anIdJustAboveTheHighestIndexResolvesToNull() {
    long lastId = spawnEntities(3).getLast().id();
    world.compact();
    assertThat(world.entity(lastId + 1)).isNull();
  }

  @Test
  void aSystemGetsTheEntityOfEachRowAfterRowsHaveMoved() {
    IdReuseTest_RowLoggerModule.importInto(world);
    List<Entity> entities = spawnEntities(4);
    assertRowsHaveTheirEntities(4);
    spawnEntities(3);
    entities.getFirst().despawn();
    assertRowsHaveTheirEntities(6);
    spawnAt(20, new Frozen());
    getPositionedQuery().setAll(new Frozen());
    spawnAt(21, new Frozen());
    assertRowsHaveTheirEntities(8);
    spawnAt(22);
    getPositionedQuery().removeAll(Frozen.class);
    assertRowsHaveTheirEntities(9);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aSpawnThatRefersToAnotherWorldUsesNoId(boolean isObserved) {
    world.observer("add").onAdd(Follows.class, _ -> log.add("add")).setEnabled(isObserved);
    try (World other = World.create()) {
      Entity foreign = other.spawn();
      assertIllegalArgument(() -> world.spawn(new Follows(foreign)), "another world");
      assertThat(world.spawn().id()).isEqualTo(foreign.id());
    }
    assertLogged();
  }

  @Test
  void aCallOnADespawnedEntityIsRejectedWithTheNameOfTheCall() {
    Entity entity = world.spawn();
    entity.despawn();
    assertIllegalState(() -> entity.get(Inventory.class), "read Inventory", "despawned");
    assertIllegalState(() -> entity.add(Frozen.class), "add Frozen", "despawned");
    assertIllegalState(() -> entity.set(new Burning(1)), "set Burning", "despawned");
    assertIllegalState(() -> entity.set(new Burning(1), new Frozen()), "set Burning, Frozen");
  }

  @Test
  void aRejectedSpawnLeavesNoObjectInTheTable() {
    world.spawn(new Inventory(), new Follows(null));
    try (World other = World.create()) {
      assertIllegalArgument(
          () -> world.spawn(new Inventory(), new Follows(other.spawn())), "another world");
    }
    StorageInvariants.check(world);
  }

  private void assertRowsHaveTheirEntities(int expectedCount) {
    world.update(0);
    assertThat(log.drainLines()).hasSize(expectedCount).doesNotHaveDuplicates();
  }

  private List<Entity> spawnEntities(int count) {
    return Stream.generate(() -> spawnAt(world.count())).limit(count).toList();
  }
}
