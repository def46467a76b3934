package dev.colonnade.ecs.tests.observer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.Time;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.annotation.Component;
import dev.colonnade.ecs.annotation.Maybe;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.OnAdd;
import dev.colonnade.ecs.annotation.OnEvent;
import dev.colonnade.ecs.annotation.OnRemove;
import dev.colonnade.ecs.annotation.Res;
import dev.colonnade.ecs.annotation.Single;
import dev.colonnade.ecs.tests.fixture.Health;
import dev.colonnade.ecs.tests.fixture.HealthType;
import dev.colonnade.ecs.tests.fixture.HealthView;
import dev.colonnade.ecs.tests.fixture.Log;
import dev.colonnade.ecs.tests.fixture.PositionLookup;
import dev.colonnade.ecs.tests.fixture.Positioned;
import dev.colonnade.ecs.tests.fixture.PositionedQuery;
import dev.colonnade.ecs.tests.fixture.WorldTestBase;
import org.junit.jupiter.api.Test;

/** Parameters of observers and hooks other than terms. */
class CallbackParametersTest extends WorldTestBase {
  @Module
  static final class Bounty {
    @OnRemove(Health.class)
    void addBounty(HealthView victim, @Single Positioned hero) {
      hero.position().x(hero.position().x() + victim.points());
    }

    @OnEvent
    void logEvent(String news, @Maybe @Single Positioned hero, @Res Log log) {
      log.add(news + " " + describePosition(hero));
    }
  }

  @Component
  record Beacon(Entity owner) {
    @OnAdd
    static void logParameters(
        Beacon beacon, Time time, World world, PositionedQuery all, PositionLookup positions) {
      int x = (int) positions.x(beacon.owner());
      world.resource(Log.class).add("tick " + time.tick() + ", " + all.count() + " rows, x " + x);
    }
  }

  @Component
  record Flare() {
    @OnRemove
    static void logRemove(@Maybe @Single Positioned hero, @Res Log log) {
      log.add("spent " + describePosition(hero));
    }
  }

  private static String describePosition(Positioned hero) {
    return hero == null ? "unseen" : "at " + (int) hero.position().x();
  }

  private Entity spawnWithHealth(int points) {
    return world.spawn().add(HealthType.INSTANCE, health -> health.points(points));
  }

  @Test
  void anObserverWritesToTheCurrentSingleRow() {
    CallbackParametersTest_BountyModule.importInto(world);
    Entity first = spawnAt(10);
    spawnWithHealth(1).despawn();
    assertThat(getX(first)).isEqualTo(11);
    first.despawn();
    Entity second = spawnAt(20);
    world.defer(() -> {
      spawnWithHealth(2).despawn();
      spawnWithHealth(3).despawn();
    });
    assertThat(getX(second)).isEqualTo(25);
  }

  @Test
  void withoutItsSingleRowAnObserverIsSkippedUnlessTheRowIsOptional() {
    CallbackParametersTest_BountyModule.importInto(world);
    spawnWithHealth(1).despawn();
    world.emit("news");
    spawnAt(10);
    world.emit("news");
    assertLogged("news unseen", "news at 10");
  }

  @Test
  void multipleSingleRowsThrowButTheChangeIsApplied() {
    CallbackParametersTest_BountyModule.importInto(world);
    spawnAt(10);
    spawnAt(20);
    Entity victim = spawnWithHealth(1);
    assertIllegalState(victim::despawn, "exactly one row");
    assertThat(victim.isAlive()).isFalse();
    assertThat(collectXValues()).containsExactly(10, 20);
  }

  @Test
  void aHookRunsWithOrWithoutItsSingleRow() {
    world.spawn(new Flare()).despawn();
    spawnAt(10);
    world.spawn(new Flare()).despawn();
    assertLogged("spent unseen", "spent at 10");
  }

  @Test
  void aHookMayTakeTheTimeTheWorldAQueryAndALookup() {
    spawnAt(3);
    Entity owner = spawnAt(7);
    world.step();
    world.spawn(new Beacon(owner));
    assertLogged("tick 1, 2 rows, x 7");
  }
}
