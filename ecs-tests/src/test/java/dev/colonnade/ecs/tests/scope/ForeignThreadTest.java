package dev.colonnade.ecs.tests.scope;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.Prefab;
import dev.colonnade.ecs.tests.fixture.BulletBundle;
import dev.colonnade.ecs.tests.fixture.BurningLookup;
import dev.colonnade.ecs.tests.fixture.Frozen;
import dev.colonnade.ecs.tests.fixture.Position;
import dev.colonnade.ecs.tests.fixture.PositionType;
import dev.colonnade.ecs.tests.fixture.PositionedQuery;
import dev.colonnade.ecs.tests.fixture.WorldTestBase;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** While a frame runs, another thread's changes throw instead of being lost. */
class ForeignThreadTest extends WorldTestBase {
  @Test
  @Timeout(60)
  void everyStructuralChangeFromAnotherThreadThrowsAndNamesPost() {
    Entity entity = spawnAt(1);
    PositionedQuery query = getPositionedQuery();
    BurningLookup burning = BurningLookup.of(world);
    List<ThrowingCallable> calls =
        List.of(
            () -> spawnAt(2),
            () -> world.spawn(Prefab.of(new Position(2, 0))),
            () -> BulletBundle.spawnMany(world, 1, _ -> {}),
            () -> entity.add(Frozen.class),
            () -> entity.set(new Frozen()),
            () -> entity.remove(Position.class),
            entity::despawn,
            () -> burning.set(entity, 1),
            () -> query.setAll(new Frozen()),
            query::despawnAll,
            () -> world.defer(() -> spawnAt(2)),
            () -> world.later(() -> spawnAt(2)));
    Runnable makeCalls = () -> calls.forEach(call -> assertIllegalState(call, "post"));
    world
        .system("waitForThread")
        .run(() -> CompletableFuture.runAsync(makeCalls, task -> new Thread(task).start()).join());
    world.update(1);
    assertThat(world.count()).isOne();
    assertThat(entity.components()).containsExactly(PositionType.INSTANCE);
  }

  @Test
  @Timeout(60)
  void aWorldMayMoveToAnotherThreadBetweenFrames() {
    world.update(1);
    CompletableFuture.runAsync(
            () -> world.defer(() -> spawnAt(1)), task -> new Thread(task).start())
        .join();
    spawnAt(2);
    assertThat(collectXValues()).containsExactlyInAnyOrder(1, 2);
  }
}
