package dev.colonnade.ecs.tests.component;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.EntityQuery;
import dev.colonnade.ecs.Snapshot;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.annotation.AnyOf;
import dev.colonnade.ecs.annotation.Bundle;
import dev.colonnade.ecs.annotation.Changed;
import dev.colonnade.ecs.annotation.Component;
import dev.colonnade.ecs.annotation.Maybe;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.Query;
import dev.colonnade.ecs.annotation.Relation;
import dev.colonnade.ecs.annotation.Res;
import dev.colonnade.ecs.annotation.Run;
import dev.colonnade.ecs.annotation.Saved;
import dev.colonnade.ecs.annotation.Without;
import dev.colonnade.ecs.scene.Scenes;
import dev.colonnade.ecs.tests.fixture.ExecutionMode;
import dev.colonnade.ecs.tests.fixture.Frozen;
import dev.colonnade.ecs.tests.fixture.Health;
import dev.colonnade.ecs.tests.fixture.Log;
import dev.colonnade.ecs.tests.fixture.Position;
import dev.colonnade.ecs.tests.fixture.PositionView;
import dev.colonnade.ecs.tests.fixture.Stunned;
import dev.colonnade.ecs.tests.fixture.StunnedLookup;
import dev.colonnade.ecs.tests.fixture.StunnedRef;
import dev.colonnade.ecs.tests.fixture.StunnedView;
import dev.colonnade.ecs.tests.fixture.WorldTestBase;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What is particular to sparse storage. The model test covers the behaviour that it shares. */
class SparseComponentTest extends WorldTestBase {
  @Component(sparse = true, requires = Health.class)
  record Selected() {}

  @Saved
  @Component(sparse = true)
  record Marked(int value) {}

  @Relation(sparse = true, cascade = true)
  record OwnedBy(Entity owner) {}

  @Bundle
  record StunnedUnit(Position position, Stunned stunned) {}

  @Query
  interface StunnedRows {
    Entity entity();

    StunnedRef stunned();
  }

  @Query
  interface ChangedStunned {
    @Changed
    StunnedView stunned();
  }

  @Module
  static final class Terms {
    @Run
    void logBoth(PositionView position, StunnedView stunned, @Res Log log) {
      log.add("both " + (int) position.x() + " " + stunned.framesLeft());
    }

    @Run
    @Without(Stunned.class)
    void logWithout(PositionView position, @Res Log log) {
      log.add("without " + (int) position.x());
    }

    @Run
    @AnyOf({Stunned.class, Frozen.class})
    void logAny(PositionView position, @Maybe StunnedView stunned, @Res Log log) {
      log.add("any " + (int) position.x() + " " + (stunned != null));
    }
  }

  @Module
  static final class Countdown {
    @Run(parallel = true)
    void decrementFrames(Entity self, StunnedRef stunned, World world) {
      if (stunned.framesLeft(stunned.framesLeft() - 1).framesLeft() == 0) {
        world.later(() -> self.remove(Stunned.class));
      }
    }
  }

  private EntityQuery<StunnedRows> getStunnedQuery() {
    return SparseComponentTest_StunnedRowsQuery.of(world);
  }

  @ParameterizedTest
  @EnumSource
  void addingAndRemovingMovesNoRowAndCreatesNoTable(ExecutionMode mode) {
    List<Entity> entities = IntStream.range(0, 4).mapToObj(x -> spawnAt(x)).toList();
    mode.run(
        world,
        () -> {
          entities.get(0).set(new Stunned(1));
          entities.get(1).add(Stunned.class).remove(Stunned.class);
          StunnedLookup.of(world).set(entities.get(2), 5);
          world.spawn(new StunnedUnit(new Position(4, 0), new Stunned(2)));
        });
    assertThat(collectXValues()).containsExactly(0, 1, 2, 3, 4);
    getPositionedQuery().forEachBatch(batch -> log.add("size " + batch.size()));
    assertLogged("size 5");
    assertThat(entities)
        .extracting(entity -> entity.find(Stunned.class))
        .containsExactly(new Stunned(1), null, new Stunned(5), null);
  }

  @Test
  void everyTermMatchesRowByRowWithinOneTable() {
    SparseComponentTest_TermsModule.importInto(world);
    spawnAt(1);
    spawnAt(2, new Stunned(7));
    spawnAt(3, new Frozen());
    spawnAt(4, new Stunned(7)).disable();
    world.spawn(new Stunned(7));
    world.update(1);
    assertThat(log.drainLines())
        .containsExactlyInAnyOrder(
            "both 2 7", "without 1", "without 3", "any 2 true", "any 3 false");
  }

  @Test
  void inAScopeQueriesSeeAChangeAtTheFlush() {
    Entity removed = spawnAt(1, new Stunned(1));
    Entity added = spawnAt(2);
    world.defer(() -> {
      removed.remove(Stunned.class);
      added.add(Stunned.class);
      assertThat(added.get(Stunned.class)).isEqualTo(new Stunned(3));
      assertThat(getStunnedQuery().single().entity()).isEqualTo(removed);
    });
    assertThat(getStunnedQuery().single().entity()).isEqualTo(added);
  }

  @Test
  void aForLoopFailsFastOnAnImmediateRemove() {
    spawnAt(1, new Stunned(1));
    spawnAt(2, new Stunned(1));
    assertThatThrownBy(
            () -> {
              for (StunnedRows row : getStunnedQuery()) {
                row.entity().remove(Stunned.class);
              }
            })
        .isExactlyInstanceOf(ConcurrentModificationException.class);
  }

  @Test
  void aBoundRefFollowsItsValueWhenOtherValuesAreRemoved() {
    Entity first = spawnAt(1, new Stunned(1));
    Entity second = spawnAt(2, new Stunned(2));
    StunnedRef ref = StunnedRef.of(second);
    first.remove(Stunned.class);
    spawnAt(3, new Stunned(3));
    second.add(Frozen.class);
    world.compact();
    assertThat(ref.framesLeft()).isEqualTo(2);
    second.despawn();
    assertThat(spawnAt(4).has(Stunned.class)).as("the entity that reuses the index").isFalse();
    assertIllegalState(ref::framesLeft, "Stunned");
  }

  @Test
  void requirementsCrossBetweenSparseAndTableStorage() {
    world.require(Frozen.class, Stunned.class);
    assertThat(world.spawn(new Selected()).get(Health.class)).isEqualTo(new Health(100));
    assertThat(world.spawn(new Frozen()).get(Stunned.class)).isEqualTo(new Stunned(3));
  }

  @Test
  void changeDetectionFollowsTheValueAndIgnoresTableMoves() {
    Entity first = spawnAt(1, new Stunned(1));
    Entity second = spawnAt(2, new Stunned(2));
    Entity third = spawnAt(3, new Stunned(3));
    var changed = SparseComponentTest_ChangedStunnedQuery.of(world);
    changed.forEach(_ -> {});
    StunnedRef.of(third).framesLeft(9);
    first.remove(Stunned.class);
    second.add(Frozen.class);
    changed.forEach(row -> log.add("changed " + row.stunned().framesLeft()));
    assertLogged("changed 9");
  }

  @Test
  void aSparseRelationIsIndexedAndCascades() {
    Entity owner = world.spawn();
    List<Entity> owned = List.of(spawnAt(1, new OwnedBy(owner)), spawnAt(2, new OwnedBy(owner)));
    assertThat(owner.sources(OwnedBy.class)).isEqualTo(owned);
    owner.despawn();
    assertThat(world.count()).isZero();
  }

  @Test
  void aParallelSystemWritesEverySparseRow() {
    try (World threaded = World.builder().threads(2).build()) {
      SparseComponentTest_CountdownModule.importInto(threaded);
      IntStream.range(0, 20_000).forEach(index -> threaded.spawn(new Stunned(1 + index % 2)));
      threaded.update(1);
      assertThat(SparseComponentTest_StunnedRowsQuery.of(threaded).count()).isEqualTo(10_000);
    }
  }

  @Test
  void checksumsSnapshotsAndScenesCoverSparseValues() throws IOException {
    world.share(Log.class);
    Entity entity = world.spawn(new Marked(1));
    long checksum = world.checksum();
    Snapshot snapshot = world.snapshot();
    entity.set(new Marked(2));
    assertThat(world.checksum()).isNotEqualTo(checksum);
    entity.remove(Marked.class).add(Stunned.class);
    world.restore(snapshot);
    assertThat(world.checksum()).isEqualTo(checksum);
    assertThat(entity.components()).containsExactly(SparseComponentTest_MarkedType.INSTANCE);

    ByteArrayOutputStream scene = new ByteArrayOutputStream();
    Scenes.save(world, scene);
    Scenes.replace(world, new ByteArrayInputStream(scene.toByteArray()));
    assertThat(SparseComponentTest_MarkedRowsQuery.of(world).single().marked())
        .isEqualTo(new Marked(1));
  }

  @Query
  interface MarkedRows {
    Marked marked();
  }
}
