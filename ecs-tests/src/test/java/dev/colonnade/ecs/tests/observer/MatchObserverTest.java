package dev.colonnade.ecs.tests.observer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.ecs.AddCause;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.ObserverHandle;
import dev.colonnade.ecs.RemoveCause;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.OnAdd;
import dev.colonnade.ecs.annotation.OnImport;
import dev.colonnade.ecs.annotation.OnMatch;
import dev.colonnade.ecs.annotation.OnUnmatch;
import dev.colonnade.ecs.annotation.Res;
import dev.colonnade.ecs.annotation.Without;
import dev.colonnade.ecs.tests.fixture.Frozen;
import dev.colonnade.ecs.tests.fixture.Health;
import dev.colonnade.ecs.tests.fixture.HealthView;
import dev.colonnade.ecs.tests.fixture.Log;
import dev.colonnade.ecs.tests.fixture.Position;
import dev.colonnade.ecs.tests.fixture.Stunned;
import dev.colonnade.ecs.tests.fixture.WorldTestBase;
import org.junit.jupiter.api.Test;

class MatchObserverTest extends WorldTestBase {
  @Module
  static final class Tracker {
    @OnMatch
    @Without(Stunned.class)
    void onMatch(HealthView health, AddCause cause, @Res Log log) {
      log.add("match " + health.points() + " " + cause);
    }

    @OnUnmatch
    @Without(Stunned.class)
    void onUnmatch(HealthView health, RemoveCause cause, @Res Log log) {
      log.add("unmatch " + health.points() + " " + cause);
    }
  }

  @Module
  static final class Stunning {
    @OnMatch
    @Without(Frozen.class)
    void freeze(Entity self, HealthView health, @Res Log log) {
      log.add("match");
      self.add(Frozen.class);
    }

    @OnUnmatch
    @Without(Frozen.class)
    void logUnmatch(HealthView health, @Res Log log) {
      log.add("unmatch");
    }

    @OnAdd(Position.class)
    void logAdd(AddCause cause, @Res Log log) {
      log.add("position " + cause);
    }

    @OnImport
    void spawnFirst(World world) {
      world.spawn(new Position(0, 0));
    }
  }

  @Test
  void reportsEveryReasonOnce() {
    MatchObserverTest_TrackerModule.importInto(world);
    Entity entity = world.spawn(new Health(1));
    entity.add(Frozen.class).set(new Health(2));
    assertLogged("match 1 SPAWNED");
    entity.add(Stunned.class).disable().remove(Stunned.class);
    assertLogged("unmatch 2 REMOVED");
    entity.enable().remove(Health.class).set(new Health(3)).despawn();
    assertLogged("match 2 ADDED", "unmatch 2 REMOVED", "match 3 ADDED", "unmatch 3 DESPAWNED");
    world.spawn(new Health(4));
    world.clear();
    assertLogged("match 4 SPAWNED", "unmatch 4 CLEARED");
  }

  @Test
  void importMatchesExistingEntities() {
    world.spawn(new Health(1));
    world.spawn(new Health(2), new Stunned());
    world.spawn(new Health(3)).disable();
    MatchObserverTest_TrackerModule.importInto(world);
    assertLogged("match 1 ADDED");
  }

  @Test
  void changeInAnInitialMatchGetsItsUnmatchBeforeTheImportMethodRuns() {
    world.spawn(new Health(1));
    MatchObserverTest_StunningModule.importInto(world);
    assertLogged("match", "unmatch", "position SPAWNED");
  }

  @Test
  void importInAScopeMatchesEachEntityOnce() {
    Entity removed = world.spawn(new Health(1));
    world.defer(() -> {
      world.spawn(new Health(2));
      removed.despawn();
      MatchObserverTest_TrackerModule.importInto(world);
    });
    assertLogged("match 2 ADDED");
  }

  @Test
  void disablingTheModuleKeepsTheCallsPaired() {
    Entity first = world.spawn(new Health(1));
    var module = MatchObserverTest_TrackerModule.importDisabled(world);
    assertLogged();
    module.enable();
    module.enable();
    module.disable();
    assertLogged("match 1 ADDED", "unmatch 1 REMOVED");
    first.despawn();
    world.spawn(new Health(2));
    module.enable();
    assertLogged("match 2 ADDED");
    world.defer(() -> {
      module.disable();
      world.spawn(new Health(3));
    });
    assertLogged("match 3 SPAWNED", "unmatch 2 REMOVED", "unmatch 3 REMOVED");
  }

  @Test
  void builderObserversUseTheFiltersUntilTheyAreClosed() {
    Entity entity = world.spawn(new Health(1));
    ObserverHandle match =
        world.observer("match").anyOf(Health.class, Stunned.class).onMatch(_ -> log.add("match"));
    ObserverHandle unmatch =
        world
            .observer("unmatch")
            .anyOf(Health.class, Stunned.class)
            .onUnmatch(_ -> log.add("unmatch"));
    entity.add(Stunned.class).remove(Health.class);
    assertLogged("match");
    entity.remove(Stunned.class).add(Health.class);
    match.close();
    unmatch.close();
    entity.remove(Health.class).add(Health.class);
    assertLogged("unmatch", "match");
  }

  @Test
  void observerWhoseInitialMatchThrowsIsNotRegistered() {
    world.spawn(new Health(1));
    assertThatThrownBy(() -> world.observer("failing").onMatch(_ -> throwFailure("match")))
        .hasMessage("match");
    assertThat(world.observers()).isEmpty();
  }
}
