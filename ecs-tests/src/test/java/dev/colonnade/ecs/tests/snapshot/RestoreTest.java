package dev.colonnade.ecs.tests.snapshot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.ecs.ChildOf;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.Snapshot;
import dev.colonnade.ecs.World;
import java.util.ArrayList;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The state that a restore covers, and when a restore is rejected. */
class RestoreTest {
  private final World world = World.create();

  @AfterEach
  void closeWorld() {
    world.close();
  }

  @Test
  void restoresEveryColumnType() {
    Game.Sheet sheet =
        new Game.Sheet(
            true,
            (byte) -1,
            (short) 2,
            'c',
            "ann",
            Game.Team.BLUE,
            new Game.Extent(-0.0, Long.MIN_VALUE));
    Entity enemy = world.spawn(new Game.Health(3));
    Entity hero = world.spawn(sheet, new Game.Position(Float.NaN, 2), new Game.Aim(enemy));
    Snapshot snapshot = world.snapshot();

    hero.add(Game.Frozen.class).remove(Game.Sheet.class).set(new Game.Position(0, 0));
    enemy.despawn();
    world.restore(snapshot);

    assertThat(hero.get(Game.Sheet.class)).isEqualTo(sheet);
    assertThat(hero.get(Game.Position.class)).isEqualTo(new Game.Position(Float.NaN, 2));
    assertThat(hero.has(Game.Frozen.class)).isFalse();
    assertThat(hero.get(Game.Aim.class).target()).isEqualTo(enemy);
    assertThat(enemy.get(Game.Health.class).points()).isEqualTo(3);
  }

  @Test
  void worksAnyNumberOfTimesAndInAnyOrder() {
    Entity hero = world.spawn(new Game.Health(1));
    Snapshot early = world.snapshot();
    hero.set(new Game.Health(2), new Game.Frozen());
    Snapshot late = world.snapshot();

    for (int round = 0; round < 3; round++) {
      world.restore(early);
      assertThat(hero.get(Game.Health.class).points()).isEqualTo(1);
      hero.despawn();
      world.restore(late);
      assertThat(hero.get(Game.Health.class).points()).isEqualTo(2);
      assertThat(hero.has(Game.Frozen.class)).isTrue();
      hero.set(new Game.Health(9));
    }
  }

  @Test
  void aReusedSnapshotHoldsOnlyItsLatestState() {
    List<Entity> entities = spawnEntities(100);
    Snapshot snapshot = world.snapshot();
    entities.subList(1, 100).forEach(Entity::despawn);

    assertThat(world.snapshot(snapshot)).isSameAs(snapshot);
    spawnEntities(5);
    world.restore(snapshot);

    assertThat(collectRows()).containsExactly(entities.get(0));
  }

  @Test
  void restoresIdentityAndTheOrderOfFreeIds() {
    List<Entity> first = spawnEntities(6);
    List.of(4, 0, 2).forEach(index -> first.get(index).despawn());
    Snapshot snapshot = world.snapshot();
    List<Long> ids = spawnEntities(5).stream().map(Entity::id).toList();
    world.clear();

    world.restore(snapshot);

    assertThat(ids).allSatisfy(id -> assertThat(world.entity(id)).isNull());
    assertThat(spawnEntities(5).stream().map(Entity::id)).isEqualTo(ids);
  }

  @Test
  void discardsTheOrderOfTablesCreatedAfterTheSnapshot() {
    Snapshot empty = world.snapshot();
    world.spawn(new Game.Position(0, 0), new Game.Frozen());
    world.spawn(new Game.Position(0, 0), new Game.Health(1));

    world.restore(empty);
    Entity healthy = world.spawn(new Game.Position(0, 0), new Game.Health(1));
    Entity frozen = world.spawn(new Game.Position(0, 0), new Game.Frozen());

    assertThat(collectRows()).containsExactly(healthy, frozen);
  }

  @Test
  void restoresTablesThatCompactFreed() {
    List<Entity> entities = spawnEntities(200);
    entities.subList(50, 120).forEach(entity -> entity.add(Game.Frozen.class));
    Game_PositionRef boundRef = Game_PositionRef.of(entities.get(60));
    List<Entity> order = collectRows();
    long checksum = world.checksum();
    Snapshot snapshot = world.snapshot();
    world.clear();
    world.compact();
    world.spawn(new Game.Health(1), new Game.Position(0, 0));

    world.restore(snapshot);

    assertThat(collectRows()).isEqualTo(order);
    assertThat(world.checksum()).isEqualTo(checksum);
    assertThat(boundRef.x()).isEqualTo(60);
    assertThat(Game_PositionLookup.of(world).x(entities.get(199))).isEqualTo(199);
  }

  @Test
  void restoresRelationsAndTheirOrder() {
    Entity parent = world.spawn();
    List<Entity> others = spawnEntities(3);
    List<Entity> attached = List.of(others.get(2), others.get(0), others.get(1));
    attached.forEach(child -> child.set(new ChildOf(parent), new Game.Targets(parent, 7)));
    Snapshot snapshot = world.snapshot();
    others.get(2).set(new ChildOf(others.get(0)));
    parent.despawn();

    world.restore(snapshot);

    assertThat(parent.children()).isEqualTo(attached);
    assertThat(parent.sources(Game.Targets.class)).isEqualTo(attached);
    parent.despawn();
    assertThat(world.count()).isZero();
  }

  @Test
  void clearsARelationFirstUsedAfterTheSnapshot() {
    List<Entity> pair = spawnEntities(2);
    Snapshot snapshot = world.snapshot();
    pair.get(0).set(new Game.Targets(pair.get(1), 0));

    world.restore(snapshot);

    assertThat(pair.get(1).sources(Game.Targets.class)).isEmpty();
  }

  @Test
  void firesOnlyTheRestoreMethodsOnceEach() {
    List<String> log = new ArrayList<>();
    Game_ChangeLoggerModule.importInto(world, log);
    world.share(Game.ChangeLogger.class);
    List<Entity> pair = spawnEntities(2);
    Snapshot snapshot = world.snapshot();
    pair.get(0).despawn();
    pair.get(1).set(new Game.Position(5, 5));
    spawnEntities(3);
    world.observer("added").onAdd(Game.Position.class, entity -> log.add("added"));
    world.observer("set").onSet(Game.Position.class, entity -> log.add("set"));
    world.observer("removed").onRemove(Game.Position.class, (entity, cause) -> log.add("removed"));
    world.onRestore(() -> log.add("listener"));

    world.restore(snapshot);

    assertThat(log).containsExactly("restored 2", "listener");
  }

  @Test
  void aThrowingRestoreCallbackLeavesTheWorldRestoredAndTheOthersRun() {
    Entity hero = world.spawn(new Game.Health(1));
    Snapshot snapshot = world.snapshot();
    hero.despawn();
    RuntimeException failure = new ArithmeticException();
    world.onRestore(() -> {
      throw failure;
    });
    world.onRestore(() -> hero.add(Game.Frozen.class));

    assertThatThrownBy(() -> world.restore(snapshot)).isSameAs(failure);

    assertThat(hero.has(Game.Frozen.class)).isTrue();
  }

  @Test
  void rejectsAnotherWorldsSnapshot() {
    Entity hero = world.spawn(new Game.Health(1));
    try (World other = World.create()) {
      Snapshot foreign = other.snapshot();

      assertThatThrownBy(() -> world.restore(foreign))
          .isInstanceOf(IllegalArgumentException.class)
          .hasMessageContaining("another world");
      assertThatThrownBy(() -> world.snapshot(foreign))
          .isInstanceOf(IllegalArgumentException.class)
          .hasMessageContaining("another world");

      other.restore(foreign);
      assertThat(other.count()).isZero();
    }
    assertThat(hero.isAlive()).isTrue();
  }

  @Test
  void isRejectedInsideAScopeButWorksLater() {
    Snapshot empty = world.snapshot();
    world.defer(() -> {
      spawnEntities(1);
      assertThatThrownBy(world::snapshot)
          .isInstanceOf(IllegalStateException.class)
          .hasMessageContaining("world.later");
      assertThatThrownBy(() -> world.restore(empty))
          .isInstanceOf(IllegalStateException.class)
          .hasMessageContaining("world.later");
      world.later(() -> world.restore(empty));
      assertThat(world.count()).isOne();
    });

    assertThat(world.count()).isZero();
  }

  @Test
  void invalidatesAnActiveIterator() {
    spawnEntities(3);
    Snapshot snapshot = world.snapshot();
    spawnEntities(3);
    Iterator<Game.Positioned> loop = Game_PositionedQuery.of(world).iterator();
    assertThat(loop.next().position().x()).isZero();

    world.restore(snapshot);

    assertThatThrownBy(loop::next)
        .isInstanceOf(ConcurrentModificationException.class)
        .hasMessageContaining("forEach");
  }

  @Test
  void isRejectedOnceTheWorldIsClosed() {
    Snapshot snapshot = world.snapshot();
    world.close();

    assertThatThrownBy(() -> world.restore(snapshot))
        .isInstanceOf(IllegalStateException.class)
        .hasMessageContaining("closed");
  }

  private List<Entity> spawnEntities(int count) {
    return IntStream.range(0, count)
        .mapToObj(index -> world.spawn(new Game.Position(index, 0)))
        .toList();
  }

  private List<Entity> collectRows() {
    List<Entity> rows = new ArrayList<>();
    Game_PositionedQuery.of(world).forEach(row -> rows.add(row.entity()));
    return rows;
  }
}
