package dev.colonnade.ecs.tests.scale;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.ChildOf;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.annotation.Bundle;
import dev.colonnade.ecs.annotation.Component;
import dev.colonnade.ecs.tests.fixture.BulletBundle;
import dev.colonnade.ecs.tests.fixture.Burning;
import dev.colonnade.ecs.tests.fixture.Frozen;
import dev.colonnade.ecs.tests.fixture.Position;
import dev.colonnade.ecs.tests.fixture.PositionRef;
import dev.colonnade.ecs.tests.fixture.WorldTestBase;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Large or repeated workloads must not hit the limits that detect infinite loops. */
class SteadyStateTest extends WorldTestBase {
  @Test
  void aLargeFlushIsNotReportedAsAnInfiniteLoop() {
    world.observer("freeze").onAdd(Position.class, entity -> entity.add(Frozen.class));
    world.defer(() -> BulletBundle.spawnMany(world, 1_200_000, batch -> {}));
    assertThat(getPositionedQuery().count()).isEqualTo(1_200_000);
  }

  @Test
  void oneCallbackMaySpawnOverAMillionEntities() {
    world
        .observer("build")
        .onAdd(
            Frozen.class,
            entity -> {
              for (int i = 0; i < 1_200_000; i++) {
                world.spawn();
              }
            });
    world.spawn(new Frozen());
    assertThat(world.count()).isEqualTo(1_200_001);
  }

  @Test
  @Timeout(60)
  void oneEntityTakesManyQueuedChangesInLinearTime() {
    Entity entity = spawnAt(0);
    world.defer(() -> {
      for (int i = 0; i < 100_000; i++) {
        entity.remove(Burning.class).set(new Burning(i));
        PositionRef.of(entity).x((float) entity.get(Burning.class).heat());
      }
    });
    assertThat(getX(entity)).isEqualTo(99_999);
    assertThat(entity.get(Burning.class).heat()).isEqualTo(99_999);
  }

  @Component
  record Label(String text) {}

  @Bundle
  record Sign(Position position, Label label) {}

  @Test
  @Timeout(30)
  void smallBatchCostIsIndependentOfAnEarlierLargeBatch() {
    SteadyStateTest_SignBundle.spawnMany(world, 1_000_000, batch -> {});
    for (int i = 0; i < 300_000 && !Thread.currentThread().isInterrupted(); i++) {
      SteadyStateTest_SignBundle.spawnMany(world, 1, batch -> {});
    }
    assertThat(world.count()).isEqualTo(1_300_000);
  }

  @Test
  @Timeout(60)
  void aChainBuiltFromItsLeafTakesLinearTime() {
    Entity root = spawnAt(0);
    for (int i = 1; i < 100_000; i++) {
      Entity parent = spawnAt(i);
      root.set(new ChildOf(parent));
      root = parent;
    }
    root.despawn();
    assertThat(world.count()).isZero();
  }
}
