package dev.colonnade.ecs.tests.entity;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.OnAdd;
import dev.colonnade.ecs.annotation.Run;
import dev.colonnade.ecs.tests.fixture.BulletBundle;
import dev.colonnade.ecs.tests.fixture.ExecutionMode;
import dev.colonnade.ecs.tests.fixture.Frozen;
import dev.colonnade.ecs.tests.fixture.Position;
import dev.colonnade.ecs.tests.fixture.PositionLookup;
import dev.colonnade.ecs.tests.fixture.PositionRef;
import dev.colonnade.ecs.tests.fixture.PositionType;
import dev.colonnade.ecs.tests.fixture.PositionView;
import dev.colonnade.ecs.tests.fixture.Positioned;
import dev.colonnade.ecs.tests.fixture.WorldTestBase;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class AccessorTest extends WorldTestBase {
  @Module
  static final class CursorCapture {
    final List<PositionRef> cursors = new ArrayList<>();

    @Run
    void captureCursor(PositionRef position) {
      cursors.add(position);
    }

    @OnAdd(Frozen.class)
    void captureObserverCursor(PositionRef position) {
      cursors.add(position);
    }
  }

  @ParameterizedTest
  @EnumSource
  void aBoundRefFollowsItsEntity(ExecutionMode mode) {
    Entity adjacent = spawnAt(1);
    Entity entity = spawnAt(2);
    PositionRef ref = entity.ref(PositionType.INSTANCE);
    PositionView view = PositionView.of(entity);
    mode.run(
        world,
        () -> {
          adjacent.despawn();
          entity.add(Frozen.class);
          ref.x(5).y(6);
        });
    IntStream.range(0, 100).forEach(i -> spawnAt(0, new Frozen()));
    assertThat(view.get()).isEqualTo(new Position(5, 6));
    assertThat(ref.set(new Position(7, 8)).y()).isEqualTo(8);
    assertThat(getX(entity)).isEqualTo(7);
  }

  @ParameterizedTest
  @EnumSource
  void aBoundRefThrowsWhileItsComponentIsAbsent(ExecutionMode mode) {
    Entity entity = spawnAt(1);
    PositionRef ref = PositionRef.of(entity);
    mode.run(
        world,
        () -> {
          entity.remove(Position.class);
          assertIllegalState(ref::x, getDisplayName(entity), "Position");
          assertIllegalState(() -> ref.set(new Position(1, 1)), getDisplayName(entity), "Position");
          assertIllegalState(() -> PositionRef.of(entity), getDisplayName(entity), "Position");
          entity.set(new Position(9, 9));
          assertThat(ref.x()).isEqualTo(9);
        });
    assertThat(ref.x()).isEqualTo(9);
  }

  @Test
  void aCursorThrowsAfterItsLoop() {
    List<PositionRef> cursors =
        AccessorTest_CursorCaptureModule.importInto(world).instance().cursors;
    Entity entity = spawnAt(1, new Frozen());
    world.update(1);
    getPositionedQuery().forEach(row -> cursors.add(row.position()));
    getPositionedQuery().sortedBy(row -> 0).forEach(row -> cursors.add(row.position()));
    for (Positioned row : getPositionedQuery()) {
      cursors.add(row.position());
    }
    world.spawn().add(PositionType.INSTANCE, cursors::add);
    assertThat(cursors)
        .hasSize(6)
        .allSatisfy(cursor -> {
          assertIllegalState(cursor::x, "Position", "after its loop");
          assertIllegalState(() -> cursor.x(9), "Position", "after its loop");
          assertThat(cursor.toString()).contains("Position");
        });
    assertThat(getX(entity)).isOne();
  }

  @Test
  void rowsAndBatchesThrowAfterTheirLoop() {
    spawnAt(1);
    List<ThrowingCallable> staleCalls = new ArrayList<>();
    getPositionedQuery().forEach(row -> staleCalls.add(row::entity));
    getPositionedQuery()
        .forEachBatch(batch ->
            staleCalls.addAll(List.of(batch::size, batch::position, () -> batch.entity(0))));
    BulletBundle.spawnMany(world, 1, batch -> staleCalls.add(batch::position));
    assertThat(staleCalls)
        .hasSize(5)
        .allSatisfy(call -> assertIllegalState(call, "after its loop"));
  }

  @Test
  void aCursorOfAnAbandonedIteratorCannotWriteToAReusedRow() {
    Entity first = spawnAt(1);
    Entity second = spawnAt(2);
    PositionRef cursor = getPositionedQuery().iterator().next().position();
    first.despawn();
    assertIllegalState(() -> cursor.x(9), "Position");
    assertThat(getX(second)).isEqualTo(2);
  }

  @ParameterizedTest
  @EnumSource
  void aLookupReadsWritesAddsAndRemoves(ExecutionMode mode) {
    PositionLookup lookup = PositionLookup.of(world);
    Entity present = spawnAt(1);
    Entity absent = world.spawn();
    mode.run(
        world,
        () -> {
          assertIllegalState(() -> lookup.x(absent, 1), getDisplayName(absent), "Position");
          lookup.set(absent.id(), 3, 4);
          lookup.x(absent, lookup.x(absent) + lookup.x(present.id()));
          lookup.remove(present.id());
          assertThat(lookup.has(present)).isFalse();
          assertThat(lookup.has(absent.id())).isTrue();
        });
    assertThat(absent.get(Position.class)).isEqualTo(new Position(4, 4));
    assertThat(present.has(Position.class)).isFalse();
  }

  @ParameterizedTest
  @EnumSource
  void aLookupSetsARecord(ExecutionMode mode) {
    PositionLookup lookup = PositionLookup.of(world);
    Entity present = spawnAt(1);
    Entity absent = world.spawn();
    mode.run(
        world,
        () -> {
          lookup.set(present, new Position(5, 6));
          lookup.set(absent.id(), new Position(7, 8));
        });
    assertThat(present.get(Position.class)).isEqualTo(new Position(5, 6));
    assertThat(absent.get(Position.class)).isEqualTo(new Position(7, 8));
  }

  @Test
  void anIdWithAnOutOfRangeGenerationIsInvalid() {
    assertThat(PositionLookup.of(world).has(spawnAt(1).id() | 1L << 55)).isFalse();
  }

  @Test
  void toStringDescribesRefsRowsAndQueries() {
    Entity entity = spawnAt(41);
    PositionRef ref = PositionRef.of(entity);
    assertThat(ref.toString()).contains("Position", "41");
    getPositionedQuery().forEach(row -> log.add(row.toString()));
    getPositionedQuery().forEach(row -> assertThat(row.position().toString()).contains("x=41"));
    log.add(getPositionedQuery().single().toString());
    assertThat(log.drainLines())
        .hasSize(2)
        .allSatisfy(text -> assertThat(text).contains("Positioned", getDisplayName(entity)));
    assertThat(getPositionedQuery().toString()).contains("Positioned", "1 row");
    entity.despawn();
    assertThat(ref.toString()).contains("Position", getDisplayName(entity));
  }
}
