package dev.colonnade.ecs.tests.observer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.ChildOf;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.ObserverHandle;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.annotation.Component;
import dev.colonnade.ecs.annotation.Maybe;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.OnAdd;
import dev.colonnade.ecs.annotation.OnEvent;
import dev.colonnade.ecs.annotation.OnRemove;
import dev.colonnade.ecs.annotation.Res;
import dev.colonnade.ecs.annotation.Without;
import dev.colonnade.ecs.tests.fixture.Body;
import dev.colonnade.ecs.tests.fixture.Burning;
import dev.colonnade.ecs.tests.fixture.BurningView;
import dev.colonnade.ecs.tests.fixture.ExecutionMode;
import dev.colonnade.ecs.tests.fixture.Follows;
import dev.colonnade.ecs.tests.fixture.Frozen;
import dev.colonnade.ecs.tests.fixture.Health;
import dev.colonnade.ecs.tests.fixture.HealthRef;
import dev.colonnade.ecs.tests.fixture.Log;
import dev.colonnade.ecs.tests.fixture.Position;
import dev.colonnade.ecs.tests.fixture.PositionType;
import dev.colonnade.ecs.tests.fixture.Velocity;
import dev.colonnade.ecs.tests.fixture.VelocityType;
import dev.colonnade.ecs.tests.fixture.WorldTestBase;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ObserverTest extends WorldTestBase {
  interface Harm {}

  record Hit(int damage) implements Harm {}

  @Module
  static final class Combat {
    @OnEvent
    @Without(Frozen.class)
    void applyHit(Hit event, HealthRef health, @Maybe BurningView burning) {
      health.points(health.points() - event.damage() - (burning == null ? 0 : burning.heat()));
    }

    @OnEvent
    void logEvent(String news, @Res Log log) {
      log.add(news);
    }
  }

  /** Its hooks despawn their entity, spawn another and modify a despawn-pending one. */
  @Component
  record Fuse(int length) {
    @OnAdd
    static void despawnSelf(Entity self) {
      self.despawn();
    }

    @OnRemove
    static void spawnNextFuse(Entity self, Fuse fuse, World world) {
      self.set(new Body(fuse.length())).despawn();
      Entity next = world.spawn(new Position(0, 0));
      if (fuse.length() > 1) {
        next.set(new Fuse(fuse.length() - 1));
      }
    }
  }

  @Test
  void observersRunInRegistrationOrderAndFilter() {
    world.observer("z").onAdd(Position.class, entity -> log.add("z" + getX(entity)));
    world
        .observer("with")
        .with(Frozen.class)
        .onAdd(Position.class, entity -> log.add("with" + getX(entity)));
    world
        .observer("without")
        .without(Frozen.class)
        .onAdd(Position.class, entity -> log.add("without" + getX(entity)));
    spawnAt(1);
    world
        .observer("any")
        .anyOf(Frozen.class, Burning.class)
        .onAdd(Position.class, entity -> log.add("any" + getX(entity)));
    spawnAt(2, new Frozen());
    spawnAt(3).add(Frozen.class);
    assertLogged("z1", "without1", "z2", "with2", "any2", "z3", "without3");
  }

  @Test
  void registrationOrderHoldsAcrossComponentsOfOneChange() {
    world.register(PositionType.INSTANCE, VelocityType.INSTANCE);
    world.observer("velocity").onAdd(Velocity.class, entity -> log.add("velocity"));
    world.observer("position").onAdd(Position.class, entity -> log.add("position"));
    spawnAt(1, new Velocity(0, 0));
    assertLogged("velocity", "position");
  }

  @Test
  void theBuilderSupportsSetReplaceAndRemove() {
    world.observer("set").onSet(Burning.class, entity -> log.add("set"));
    world
        .observer("replace")
        .onReplace(Burning.class, (entity, old) -> log.add("was " + old.heat()));
    ObserverHandle remove =
        world
            .observer("remove")
            .onRemove(
                Burning.class,
                (entity, cause) -> log.add(entity.get(Burning.class).heat() + " " + cause));
    Entity entity = world.spawn(new Burning(1)).set(new Burning(2)).remove(Burning.class);
    remove.disable();
    entity.add(Burning.class).remove(Burning.class);
    remove.enable();
    entity.add(Burning.class).despawn();
    assertLogged("set", "set", "was 1", "2 REMOVED", "0 DESPAWNED");
    assertIllegalArgument(
        () -> world.observer("set").onSet(Position.class, self -> {}), "set", "already");
  }

  @ParameterizedTest
  @EnumSource
  void eventsRunInsideEmitOnMatchingEntities(ExecutionMode mode) {
    ObserverTest_CombatModule.importInto(world);
    mode.run(
        world,
        () -> {
          List<Entity> targets =
              List.of(
                  world.spawn(new Health()),
                  world.spawn(new Health(), new Burning(1)),
                  world.spawn(new Health()).add(Frozen.class),
                  world.spawn(new Health()).disable());
          targets.forEach(target -> target.emit(new Hit(5)));
          spawnAt(1).emit(new Hit(5));
          world.emit(new Hit(5));
          assertThat(targets)
              .extracting(target -> target.get(Health.class).points())
              .containsExactly(95, 94, 100, 100);
          world.emit("news");
          assertLogged("news");
        });
  }

  @ParameterizedTest
  @EnumSource
  void emittingToADespawnedEntityDoesNothing(ExecutionMode mode) {
    world
        .observer("despawn")
        .onEvent(
            Harm.class,
            (entity, harm) -> {
              log.add("despawn");
              entity.despawn();
            });
    Entity entity = spawnAt(1);
    mode.run(
        world,
        () -> {
          entity.emit(new Hit(1));
          entity.emit(new Hit(1));
        });
    assertLogged("despawn");
  }

  @ParameterizedTest
  @EnumSource
  void hooksMayDespawnSpawnAndModifyADespawnPendingEntity(ExecutionMode mode) {
    mode.run(world, () -> spawnAt(1, new Fuse(2)));
    assertThat(log.drainLines())
        .containsExactlyInAnyOrder(
            "hook add 2", "hook remove 2 DESPAWNED", "hook add 1", "hook remove 1 DESPAWNED");
    assertThat(collectXValues()).containsExactly(0);
    assertThat(world.count()).isOne();
  }

  @ParameterizedTest
  @EnumSource
  void aRemoveCallbackResolvesFieldsToDespawnPendingEntities(ExecutionMode mode) {
    world
        .observer("readTargets")
        .onRemove(
            Follows.class,
            (entity, cause) ->
                log.add(getX(entity.get(Follows.class).leader()) + " " + getX(entity.parent())));
    Entity leader = spawnAt(5);
    world.spawn(new Follows(leader), new ChildOf(leader));
    mode.run(world, leader::despawn);
    assertLogged("5 5");
  }

  @Test
  void anObserverMayRegisterAndDisableOtherObservers() {
    List<ObserverHandle> handles = new ArrayList<>();
    world
        .observer("registering")
        .onAdd(
            Position.class,
            entity -> {
              handles.get(0).disable();
              world
                  .observer("new" + getX(entity))
                  .onAdd(Position.class, other -> log.add("new" + getX(other)));
            });
    handles.add(world.observer("disabled").onAdd(Position.class, entity -> log.add("disabled")));
    spawnAt(1);
    spawnAt(2);
    assertLogged("new2");
  }

  @Test
  void clearAlsoDespawnsEntitiesSpawnedByItsCallbacks() {
    world
        .observer("spawning")
        .onRemove(Position.class, (entity, cause) -> world.spawn(new Body(1)));
    spawnAt(1);
    world.clear();
    assertThat(world.count()).isZero();
    assertLogged("hook add 1", "hook remove 1 CLEARED");
  }
}
