package dev.colonnade.ecs.tests.component;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.Snapshot;
import dev.colonnade.ecs.annotation.Bundle;
import dev.colonnade.ecs.annotation.Component;
import dev.colonnade.ecs.annotation.Indexed;
import dev.colonnade.ecs.annotation.Query;
import dev.colonnade.ecs.tests.fixture.Bullet;
import dev.colonnade.ecs.tests.fixture.BulletBundle;
import dev.colonnade.ecs.tests.fixture.ExecutionMode;
import dev.colonnade.ecs.tests.fixture.Frozen;
import dev.colonnade.ecs.tests.fixture.Log;
import dev.colonnade.ecs.tests.fixture.Position;
import dev.colonnade.ecs.tests.fixture.StorageInvariants;
import dev.colonnade.ecs.tests.fixture.Stunned;
import dev.colonnade.ecs.tests.fixture.Targets;
import dev.colonnade.ecs.tests.fixture.Velocity;
import dev.colonnade.ecs.tests.fixture.WorldTestBase;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** {@code spawnMany} follows the rules of validation, indexes and requirements. */
class SpawnManyTest extends WorldTestBase {
  @Component
  record Fuel(int litres) {
    Fuel {
      if (litres < 0) {
        throw new ArithmeticException("litres is " + litres);
      }
      litres = Math.min(litres, 50);
    }

    Fuel() {
      this(10);
    }
  }

  @Component
  record Team(@Indexed int number) {
    Team() {
      this(7);
    }
  }

  @Component
  record Serial(@Indexed(unique = true) int number) {}

  @Bundle
  record Tank(Fuel fuel) {}

  @Bundle
  record Recruit(Team team, Position position) {}

  @Bundle
  record Numbered(Serial serial) {}

  @Bundle
  record Missile(Targets targets) {}

  @Bundle
  record Marker(Frozen frozen) {}

  @Query
  interface Fueled {
    Fuel fuel();
  }

  @ParameterizedTest
  @EnumSource
  void theCanonicalConstructorNormalizesEveryRow(ExecutionMode mode) {
    mode.run(
        world,
        () ->
            SpawnManyTest_TankBundle.spawnMany(
                world,
                3,
                batch -> {
                  batch.fuel().litres()[0] = 99;
                  batch.fuel().litres()[2] = 51;
                }));
    assertThat(collectLitres()).containsExactly(50, 10, 50);
  }

  @ParameterizedTest
  @EnumSource
  void aRejectedRowSpawnsNoEntity(ExecutionMode mode) {
    mode.run(
        world,
        () ->
            assertThatThrownBy(() ->
                    SpawnManyTest_TankBundle.spawnMany(
                        world, 3, batch -> batch.fuel().litres()[2] = -1))
                .hasMessage("litres is -1"));
    assertThat(world.count()).isZero();
  }

  @ParameterizedTest
  @EnumSource
  void aRejectedRowWhoseEntityIsInUseKeepsItsDefaults(ExecutionMode mode) {
    mode.run(
        world,
        () ->
            assertThatThrownBy(() ->
                    SpawnManyTest_TankBundle.spawnMany(
                        world,
                        3,
                        batch -> {
                          assertThat(batch.entity(0).isAlive()).isTrue();
                          batch.fuel().litres()[1] = -1;
                          batch.fuel().litres()[2] = 20;
                        }))
                .hasMessage("litres is -1"));
    assertThat(collectLitres()).containsExactly(10, 10, 20);
  }

  @ParameterizedTest
  @EnumSource
  void newRowsAreIndexedByTheirDefaultKey(ExecutionMode mode) {
    var teams = SpawnManyTest_TeamLookup.of(world);
    mode.run(
        world,
        () -> {
          SpawnManyTest_RecruitBundle.spawnMany(world, 3, batch -> batch.position().x()[1] = 5);
          assertThat(teams.findAllByNumber(7))
              .extracting(WorldTestBase::getX)
              .containsExactly(0, 5, 0);
        });
    StorageInvariants.check(world);
  }

  @Test
  void aUniqueFieldAndARelationAreRejected() {
    assertIllegalArgument(
        () -> SpawnManyTest_NumberedBundle.spawnMany(world, 1, _ -> {}),
        "Numbered",
        "unique field of Serial");
    assertIllegalArgument(
        () -> SpawnManyTest_MissileBundle.spawnMany(world, 1, _ -> {}),
        "Missile",
        "relation Targets");
    assertThat(world.count()).isZero();
  }

  @ParameterizedTest
  @EnumSource
  void everyNewRowGetsARequiredSparseComponent(ExecutionMode mode) {
    world.require(Position.class, Stunned.class);
    world.spawn(new Bullet(new Position(0, 0), new Velocity(0, 0)), new Stunned(9));
    mode.run(world, () -> BulletBundle.spawnMany(world, 3, _ -> {}));
    List<Integer> frames = new ArrayList<>();
    getPositionedQuery().forEach(row -> frames.add(row.entity().get(Stunned.class).framesLeft()));
    assertThat(frames).containsExactly(9, 3, 3, 3);
    StorageInvariants.check(world);
  }

  @Test
  void aRowOutsideTheBatchHasNoEntity() {
    BulletBundle.spawnMany(
        world,
        2,
        batch -> {
          for (int row : new int[] {-1, 2}) {
            assertThatThrownBy(() -> batch.entity(row))
                .isExactlyInstanceOf(IndexOutOfBoundsException.class)
                .hasMessageContainingAll("Row " + row, "2 rows");
          }
        });
    assertThat(world.count()).isEqualTo(2);
  }

  @ParameterizedTest
  @EnumSource
  void aBundleOfTagsSpawnsItsEntities(ExecutionMode mode) {
    world.observer("counter").onAdd(Frozen.class, _ -> log.add("add"));
    mode.run(world, () -> SpawnManyTest_MarkerBundle.spawnMany(world, 2, _ -> {}));
    assertLogged("add", "add");
  }

  @Test
  void changesMadeByTheInitializerPrecedeTheNewRows() {
    BulletBundle.spawnMany(world, 2, _ -> spawnAt(9, new Velocity(0, 0)));
    assertThat(collectXValues()).containsExactly(9, 0, 0);
  }

  @Test
  void entitiesSpawnedAfterARestoreDoNotReviveDiscardedHandles() {
    world.share(Log.class);
    List.of(spawnAt(1), spawnAt(2)).forEach(Entity::despawn);
    Snapshot snapshot = world.snapshot();
    List<Entity> discarded = List.of(spawnAt(3), spawnAt(4));
    world.restore(snapshot);
    BulletBundle.spawnMany(world, 2, _ -> {});
    assertThat(discarded).noneMatch(Entity::isAlive);
    assertThat(discarded).allMatch(entity -> world.entity(entity.id()) != null);
  }

  @Test
  void despawningTheFirstRowKeepsTheOthersIndexed() {
    var teams = SpawnManyTest_TeamLookup.of(world);
    SpawnManyTest_RecruitBundle.spawnMany(world, 3, _ -> {});
    List<Entity> recruits = teams.findAllByNumber(7);
    recruits.getFirst().despawn();
    assertThat(teams.findAllByNumber(7)).isEqualTo(recruits.subList(1, 3));
  }

  private List<Integer> collectLitres() {
    List<Integer> litres = new ArrayList<>();
    SpawnManyTest_FueledQuery.of(world).forEach(row -> litres.add(row.fuel().litres()));
    return litres;
  }
}
