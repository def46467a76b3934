package dev.colonnade.ecs.tests.snapshot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.Snapshot;
import dev.colonnade.ecs.annotation.Changed;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.Res;
import dev.colonnade.ecs.annotation.Run;
import dev.colonnade.ecs.tests.fixture.Health;
import dev.colonnade.ecs.tests.fixture.HealthView;
import dev.colonnade.ecs.tests.fixture.Log;
import dev.colonnade.ecs.tests.fixture.Position;
import dev.colonnade.ecs.tests.fixture.PositionLookup;
import dev.colonnade.ecs.tests.fixture.PositionRef;
import dev.colonnade.ecs.tests.fixture.WorldTestBase;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What handles and shared modules, which a restore does not rewind, see after it. */
class DiscardedStateTest extends WorldTestBase {
  @Module
  static final class Renderer {
    @Run
    void drawHealth(@Changed HealthView health, @Res Log log) {
      log.add("health " + health.points());
    }
  }

  @BeforeEach
  void shareLog() {
    world.share(Log.class);
  }

  @Test
  void aHandleStaysDeadWhenItsIdIsIssuedAgain() {
    Snapshot snapshot = world.snapshot();
    Entity discarded = spawnAt(1);
    PositionRef discardedRef = PositionRef.of(discarded);

    world.restore(snapshot);
    Entity replayed = spawnAt(2);

    assertThat(replayed.id()).isEqualTo(discarded.id());
    assertThat(world.entity(discarded.id())).isEqualTo(replayed).isNotEqualTo(discarded);
    assertThat(discarded.isAlive()).isFalse();
    assertThat(PositionLookup.of(world).has(discarded)).isFalse();
    assertThat(getPositionedQuery().contains(discarded)).isFalse();
    assertIllegalState(() -> discarded.get(Position.class), "restoring a snapshot");
    assertIllegalState(() -> discarded.set(new Position(9, 0)), "restoring a snapshot");
    assertIllegalState(() -> discardedRef.x(9), "restoring a snapshot");
    discarded.despawn();
    assertThat(collectXValues()).containsExactly(2);
  }

  @Test
  void aHandleIsAliveAgainOnceASnapshotWithItsEntityIsRestored() {
    Snapshot empty = world.snapshot();
    Entity original = spawnAt(1);
    Snapshot withOriginal = world.snapshot();
    world.restore(empty);
    Entity replayed = spawnAt(2);

    world.restore(withOriginal);

    assertThat(getX(original)).isEqualTo(1);
    assertThat(replayed.isAlive()).isFalse();
  }

  @Test
  void aSharedModuleSeesOnlyTheRestoredValuesAsChanges() {
    DiscardedStateTest_RendererModule.importInto(world);
    world.share(Renderer.class);
    Entity hero = world.spawn(new Health(1));
    world.spawn(new Health(50));
    world.update(1);
    Snapshot snapshot = world.snapshot();
    hero.set(new Health(2));
    world.update(1);
    assertLogged("health 1", "health 50", "health 2");

    world.restore(snapshot);
    world.update(1);
    world.update(1);

    assertLogged("health 1");
  }
}
