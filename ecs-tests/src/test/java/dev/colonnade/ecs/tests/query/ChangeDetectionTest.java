package dev.colonnade.ecs.tests.query;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.ModuleHandle;
import dev.colonnade.ecs.annotation.Added;
import dev.colonnade.ecs.annotation.Bundle;
import dev.colonnade.ecs.annotation.Changed;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.Query;
import dev.colonnade.ecs.annotation.Res;
import dev.colonnade.ecs.annotation.Run;
import dev.colonnade.ecs.tests.fixture.Burning;
import dev.colonnade.ecs.tests.fixture.ExecutionMode;
import dev.colonnade.ecs.tests.fixture.Frozen;
import dev.colonnade.ecs.tests.fixture.Health;
import dev.colonnade.ecs.tests.fixture.HealthLookup;
import dev.colonnade.ecs.tests.fixture.HealthRef;
import dev.colonnade.ecs.tests.fixture.HealthType;
import dev.colonnade.ecs.tests.fixture.HealthView;
import dev.colonnade.ecs.tests.fixture.Log;
import dev.colonnade.ecs.tests.fixture.Position;
import dev.colonnade.ecs.tests.fixture.WorldTestBase;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ChangeDetectionTest extends WorldTestBase {
  @Query
  interface ChangedHealth {
    Entity entity();

    @Changed
    HealthRef health();
  }

  @Query
  interface AddedHealth {
    Entity entity();

    @Added
    HealthView health();
  }

  @Query
  interface WritableHealth {
    Entity entity();

    HealthRef health();
  }

  @Query
  interface ReadOnlyHealth {
    HealthView health();
  }

  @Bundle
  record Recruit(Position position, Health health) {}

  @Module
  static final class Readers {
    @Run
    void heal(@Changed HealthRef health, @Res Log log) {
      log.add("heal " + health.points());
      health.points(health.points() + 1);
    }

    @Run
    void first(ChangeDetectionTest_ChangedHealthQuery changedQuery, @Res Log log) {
      changedQuery.forEach(row -> log.add("first " + row.health().points()));
    }

    @Run
    void second(ChangeDetectionTest_ChangedHealthQuery changedQuery, @Res Log log) {
      changedQuery.forEach(row -> log.add("second " + row.health().points()));
    }
  }

  private final ChangeDetectionTest_ChangedHealthQuery changedQuery =
      ChangeDetectionTest_ChangedHealthQuery.of(world);
  private final ChangeDetectionTest_AddedHealthQuery addedQuery =
      ChangeDetectionTest_AddedHealthQuery.of(world);
  private final ChangeDetectionTest_WritableHealthQuery writableQuery =
      ChangeDetectionTest_WritableHealthQuery.of(world);

  private List<Integer> drainChanged() {
    List<Integer> xValues = new ArrayList<>();
    changedQuery.forEach(row -> xValues.add(getX(row.entity())));
    return xValues;
  }

  private List<Integer> drainAdded() {
    List<Integer> xValues = new ArrayList<>();
    for (AddedHealth row : addedQuery) {
      xValues.add(getX(row.entity()));
    }
    return xValues;
  }

  private Entity spawnAndDrain(int x) {
    Entity entity = spawnAt(x, new Health());
    drainChanged();
    drainAdded();
    return entity;
  }

  @ParameterizedTest
  @EnumSource
  void everyAddInterfaceIsDetectedOnce(ExecutionMode mode) {
    Entity readded = spawnAndDrain(1);
    spawnAt(2);
    mode.run(
        world,
        () -> {
          readded.remove(Health.class).add(Health.class);
          spawnAt(3, new Health());
          HealthLookup.of(world).set(spawnAt(4), 1);
          ChangeDetectionTest_RecruitBundle.spawnMany(world, 1, batch -> {});
        });
    assertThat(drainAdded()).containsExactlyInAnyOrder(0, 1, 3, 4);
    assertThat(drainChanged()).containsExactlyInAnyOrder(0, 1, 3, 4);
    mode.run(world, () -> getPositionedQuery().setAll(new Health()));
    assertThat(drainAdded()).containsExactly(2);
    assertThat(drainChanged()).hasSize(5);
    assertThat(drainChanged()).isEmpty();
  }

  @ParameterizedTest
  @EnumSource
  void everyWriteInterfaceMarksOnlyItsRowAsChanged(ExecutionMode mode) {
    spawnAndDrain(1);
    Entity entity = spawnAndDrain(2);
    List<Runnable> writes =
        List.of(
            () -> entity.set(new Health(1)),
            () -> HealthRef.of(entity).points(1),
            () -> HealthRef.of(entity).set(new Health(1)),
            () -> HealthLookup.of(world).points(entity, 1),
            () -> HealthLookup.of(world).set(entity, 1),
            () -> HealthType.INSTANCE.fields().get(0).set(entity, 1),
            () ->
                writableQuery.forEach(row -> {
                  if (row.entity().equals(entity)) {
                    row.health().points(1);
                  }
                }));
    for (Runnable write : writes) {
      mode.run(world, write);
      assertThat(drainChanged()).containsExactly(2);
      assertThat(drainAdded()).isEmpty();
    }
  }

  @ParameterizedTest
  @EnumSource
  void tableMovesPreserveChangeStateAndAreNotChanges(ExecutionMode mode) {
    List<Entity> all = IntStream.range(0, 300).mapToObj(this::spawnAndDrain).toList();
    all.get(299).set(new Health(1));
    all.get(70).set(new Health(1));
    mode.run(
        world,
        () -> {
          all.get(0).despawn();
          all.get(70).add(Frozen.class);
          all.get(5).add(Frozen.class);
          getPositionedQuery().setAll(new Burning(0));
        });
    world.compact();
    writableQuery.forEach(row -> log.add("" + row.health().points()));
    assertThat(drainChanged()).containsExactlyInAnyOrder(70, 299);
    assertThat(drainAdded()).isEmpty();
  }

  @Test
  void accessingAWritableColumnMarksItsTableAsChanged() {
    spawnAndDrain(1);
    spawnAndDrain(2);
    spawnAndDrain(3).add(Frozen.class);
    ChangeDetectionTest_ReadOnlyHealthQuery.of(world)
        .forEachBatch(batch -> log.add("" + batch.health().points()[0]));
    assertThat(drainChanged()).isEmpty();
    writableQuery.forEachBatch(batch -> {
      if (batch.size() == 2) {
        batch.health().points()[0] = 1;
      }
    });
    assertThat(drainChanged()).containsExactly(1, 2);
  }

  @Test
  void onlyAFinishedLoopAdvancesTheBaseline() {
    Entity entity = spawnAt(1, new Health());
    spawnAt(2, new Health());
    assertThat(changedQuery.count()).isEqualTo(2);
    assertThat(changedQuery.contains(entity)).isTrue();
    assertThat(changedQuery.first().entity()).isEqualTo(entity);
    assertThat(changedQuery.iterator().next().entity()).isEqualTo(entity);
    assertThatThrownBy(() -> changedQuery.forEach(row -> throwFailure("early")))
        .hasMessage("early");
    assertThat(drainChanged()).containsExactly(1, 2);
    assertThat(changedQuery.contains(entity)).isFalse();
    assertThat(ChangeDetectionTest_ChangedHealthQuery.of(world).count()).isEqualTo(2);
  }

  @Test
  void aLoopIgnoresItsCursorWritesButDetectsOtherWritesDuringIt() {
    Entity first = spawnAt(1, new Health());
    spawnAt(2, new Health());
    changedQuery.forEach(row -> {
      row.health().points(1);
      if (!row.entity().equals(first)) {
        first.set(new Health(2));
        spawnAt(3, new Health());
      }
    });
    assertThat(drainChanged()).containsExactly(1, 3);
  }

  @Test
  void aCursorWriteDoesNotHideAnEarlierExternalWrite() {
    Entity entity = spawnAt(1, new Health());
    ChangeDetectionTest_ChangedHealthQuery other = ChangeDetectionTest_ChangedHealthQuery.of(world);
    other.forEach(row -> {});
    changedQuery.forEach(row -> row.health().points(1));
    assertThat(other.contains(entity)).isTrue();
    other.forEach(row -> row.health().points(2));
    assertThat(drainChanged()).containsExactly(1);
  }

  @Test
  void eachSystemAndQueryParameterHasItsOwnBaseline() {
    ModuleHandle<Readers> readers = ChangeDetectionTest_ReadersModule.importInto(world);
    Entity entity = world.spawn(new Health(1));
    world.update(1);
    world.update(1);
    assertLogged("heal 1", "first 2", "second 2");
    readers.system("second").disable();
    entity.set(new Health(5));
    world.update(1);
    readers.system("second").enable();
    world.update(1);
    assertLogged("heal 5", "first 6", "second 6");
  }

  @Test
  void twoBuilderSystemsOnOneQueryEachSeeEveryChange() {
    world.system("a").forEach(changedQuery, row -> log.add("a"));
    world.system("b").forEach(changedQuery, row -> log.add("b"));
    world.spawn(new Health());
    world.update(1);
    world.update(1);
    assertLogged("a", "b");
  }

  @Test
  void anUnfinishedInnerLoopLosesNoChange() {
    Entity first = spawnAndDrain(1);
    Entity second = spawnAndDrain(2);
    first.set(new Health(1));
    changedQuery.forEach(row -> {
      second.set(new Health(2));
      assertThat(changedQuery.iterator().hasNext()).isTrue();
    });
    assertThat(drainChanged()).containsExactly(2);
  }

  @Test
  void bulkChangesAndSortingUseOnlyTheChangedRows() {
    spawnAndDrain(1);
    spawnAt(2, new Health(9));
    spawnAt(3, new Health(8));
    changedQuery
        .sortedBy(row -> row.health().points())
        .forEach(row -> log.add("" + getX(row.entity())));
    assertLogged("3", "2");
    spawnAt(4, new Health());
    changedQuery.despawnAll();
    assertThat(collectXValues()).containsExactly(1, 2, 3);
  }
}
