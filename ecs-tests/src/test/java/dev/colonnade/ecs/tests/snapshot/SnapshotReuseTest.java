package dev.colonnade.ecs.tests.snapshot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.Snapshot;
import dev.colonnade.ecs.annotation.Changed;
import dev.colonnade.ecs.annotation.Query;
import dev.colonnade.ecs.tests.fixture.Burning;
import dev.colonnade.ecs.tests.fixture.Frozen;
import dev.colonnade.ecs.tests.fixture.Health;
import dev.colonnade.ecs.tests.fixture.HealthView;
import dev.colonnade.ecs.tests.fixture.Inventory;
import dev.colonnade.ecs.tests.fixture.Log;
import dev.colonnade.ecs.tests.fixture.StorageInvariants;
import dev.colonnade.ecs.tests.fixture.WorldTestBase;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Snapshots that are overwritten or restored more than once. */
class SnapshotReuseTest extends WorldTestBase {
  @Query
  interface ChangedHealth {
    @Changed
    HealthView health();
  }

  @BeforeEach
  void shareLog() {
    world.share(Log.class);
  }

  @Test
  void aSnapshotIsReusedForFewerAndDifferentTables() {
    List<Entity> despawned =
        List.of(spawnAt(1), spawnAt(2, new Frozen()), spawnAt(3, new Health()));
    Snapshot snapshot = world.snapshot();
    world.clear();
    world.compact();
    Entity survivor = spawnAt(4, new Burning(5));
    long checksum = world.checksum();
    world.snapshot(snapshot);
    survivor.despawn();
    world.restore(snapshot);
    assertThat(world.checksum()).isEqualTo(checksum);
    assertThat(collectXValues()).containsExactly(4);
    assertThat(survivor.get(Burning.class)).isEqualTo(new Burning(5));
    assertThat(despawned).noneMatch(Entity::isAlive);
    StorageInvariants.check(world);
  }

  @Test
  void aSnapshotIsReusedForFewerRows() {
    Entity survivor = world.spawn(new Inventory(List.of("rope")));
    Entity despawned = world.spawn(new Inventory(List.of("gold")));
    Snapshot snapshot = world.snapshot();
    despawned.despawn();
    world.snapshot(snapshot);
    survivor.set(new Inventory(List.of()));
    world.restore(snapshot);
    assertThat(world.count()).isOne();
    assertThat(survivor.get(Inventory.class).items()).containsExactly("rope");
    StorageInvariants.check(world);
  }

  @Test
  void aRestoreChoosesBetweenTwoEntitiesThatHadTheSameId() {
    Snapshot empty = world.snapshot();
    Entity original = spawnAt(1);
    Snapshot withOriginal = world.snapshot();
    world.restore(empty);
    Entity replayed = spawnAt(2);
    assertThat(world.entity(original.id())).isEqualTo(replayed);
    world.restore(withOriginal);
    assertThat(world.entity(original.id())).isEqualTo(original).isNotEqualTo(replayed);
    assertThat(replayed.isAlive()).isFalse();
    assertThat(getX(original)).isOne();
  }

  @Test
  void aRestoreReturnsAChangeThatWasHeldForADisabledEntity() {
    var changed = SnapshotReuseTest_ChangedHealthQuery.of(world);
    Entity entity = world.spawn(new Health(1)).disable();
    changed.forEach(_ -> log.add("disabled"));
    Snapshot snapshot = world.snapshot();
    for (int round = 0; round < 2; round++) {
      entity.enable();
      changed.forEach(row -> log.add("changed " + row.health().points()));
      assertLogged("changed 1");
      assertThat(changed.count()).isZero();
      world.restore(snapshot);
    }
  }
}
