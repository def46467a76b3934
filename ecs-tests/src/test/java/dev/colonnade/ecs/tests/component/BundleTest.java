package dev.colonnade.ecs.tests.component;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.ecs.ChildOf;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.Prefab;
import dev.colonnade.ecs.annotation.Bundle;
import dev.colonnade.ecs.tests.fixture.Bullet;
import dev.colonnade.ecs.tests.fixture.BulletBundle;
import dev.colonnade.ecs.tests.fixture.ExecutionMode;
import dev.colonnade.ecs.tests.fixture.Frozen;
import dev.colonnade.ecs.tests.fixture.Health;
import dev.colonnade.ecs.tests.fixture.Position;
import dev.colonnade.ecs.tests.fixture.Velocity;
import dev.colonnade.ecs.tests.fixture.WorldTestBase;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class BundleTest extends WorldTestBase {
  @Bundle
  record Rocket(Bullet bullet, Health health, Frozen frozen) {}

  private static final Bullet BULLET = new Bullet(new Position(1, 2), new Velocity(3, 4));

  @Test
  void aBundleExpandsToItsComponents() {
    List<Entity> spawned =
        List.of(
            world.spawn(BULLET),
            spawnAt(9).set(BULLET),
            world.spawn(Prefab.of(BULLET)).root(),
            world.spawn(new Rocket(BULLET, new Health(), new Frozen())));
    assertThat(spawned)
        .extracting(entity -> new Bullet(entity.get(Position.class), entity.get(Velocity.class)))
        .containsOnly(BULLET);
    assertIllegalArgument(() -> world.spawn(BULLET, new Position(0, 0)), "Position", "twice");
    assertIllegalArgument(() -> spawned.get(0).get(Bullet.class), "Bullet", "bundle");
  }

  @ParameterizedTest
  @EnumSource
  void spawnManyExposesOnlyTheNewRowsWithDefaultValues(ExecutionMode mode) {
    world.spawn(new Rocket(BULLET, new Health(1), new Frozen()));
    List<Entity> spawned = new ArrayList<>();
    for (int round = 0; round < 2; round++) {
      mode.run(
          world,
          () ->
              BundleTest_RocketBundle.spawnMany(
                  world,
                  3,
                  batch -> {
                    for (int row = 0; row < batch.size(); row++) {
                      batch.health().points()[row] += row;
                      spawned.add(batch.entity(row));
                    }
                  }));
    }
    assertThat(spawned)
        .extracting(entity -> entity.get(Health.class).points())
        .containsExactly(100, 101, 102, 100, 101, 102);
    assertThat(collectXValues()).containsExactly(1, 0, 0, 0, 0, 0, 0);
  }

  @ParameterizedTest
  @EnumSource
  void newEntitiesAreUsableInsideTheInitializer(ExecutionMode mode) {
    Entity parent = world.spawn();
    mode.run(
        world,
        () ->
            BulletBundle.spawnMany(
                world,
                3,
                batch -> {
                  float[] x = batch.position().x();
                  batch.entity(0).set(new ChildOf(parent));
                  batch.entity(1).despawn();
                  BulletBundle.spawnMany(
                      world, 100, inner -> Arrays.fill(inner.position().x(), 0, inner.size(), -1));
                  x[0] = 5;
                  x[2] = 7;
                  assertThat(getX(batch.entity(2))).isEqualTo(7);
                }));
    assertThat(parent.children()).extracting(WorldTestBase::getX).containsExactly(5);
    assertThat(collectXValues()).hasSize(102).containsOnly(5, 7, -1).containsOnlyOnce(5, 7);
  }

  @ParameterizedTest
  @EnumSource
  void aThrowingInitializerSpawnsNoEntity(ExecutionMode mode) {
    mode.run(
        world,
        () ->
            assertThatThrownBy(
                    () -> BulletBundle.spawnMany(world, 3, batch -> throwFailure("fill")))
                .hasMessage("fill"));
    assertThat(world.count()).isZero();
    assertThat(collectXValues()).isEmpty();
  }

  @Test
  void aCountOutOfRangeIsRejectedAndZeroSpawnsNothing() {
    BulletBundle.spawnMany(world, 0, batch -> {});
    assertIllegalArgument(() -> BulletBundle.spawnMany(world, -1, batch -> {}), "-1");
    assertIllegalState(
        () -> BulletBundle.spawnMany(world, Integer.MAX_VALUE, batch -> {}), "at most");
    assertThat(world.count()).isZero();
  }
}
