package dev.colonnade.ecs.tests.observer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.ChildOf;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.ObserverHandle;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.OnAdd;
import dev.colonnade.ecs.annotation.OnSet;
import dev.colonnade.ecs.tests.fixture.Body;
import dev.colonnade.ecs.tests.fixture.BulletBundle;
import dev.colonnade.ecs.tests.fixture.Burning;
import dev.colonnade.ecs.tests.fixture.BurningLookup;
import dev.colonnade.ecs.tests.fixture.BurningType;
import dev.colonnade.ecs.tests.fixture.BurningView;
import dev.colonnade.ecs.tests.fixture.ExecutionMode;
import dev.colonnade.ecs.tests.fixture.Frozen;
import dev.colonnade.ecs.tests.fixture.Health;
import dev.colonnade.ecs.tests.fixture.HealthRef;
import dev.colonnade.ecs.tests.fixture.Position;
import dev.colonnade.ecs.tests.fixture.PositionRef;
import dev.colonnade.ecs.tests.fixture.Velocity;
import dev.colonnade.ecs.tests.fixture.WorldTestBase;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Callbacks that change the entity they were called for. */
class ReentrancyTest extends WorldTestBase {
  @Module
  static final class Clamp {
    @OnSet(Health.class)
    void clampHealth(HealthRef health) {
      health.points(Math.min(health.points(), 100));
    }

    @OnAdd(Frozen.class)
    void growTable(Entity self, PositionRef position, World world) {
      BulletBundle.spawnMany(world, 100, batch -> {});
      self.add(Burning.class);
      position.x(7);
    }
  }

  @ParameterizedTest
  @EnumSource
  void anObserversWritesApplyToItsEntity(ExecutionMode mode) {
    ReentrancyTest_ClampModule.importInto(world);
    Entity entity = spawnAt(1);
    mode.run(world, () -> entity.set(new Health(500), new Frozen()).add(Velocity.class));
    assertThat(entity.get(Health.class).points()).isEqualTo(100);
    assertThat(getX(entity)).isEqualTo(7);
  }

  @ParameterizedTest
  @EnumSource
  void aComponentSetByItsRemoveCallbackIsAddedAgain(ExecutionMode mode) {
    ObserverHandle readd =
        world.observer("readd").onRemove(Body.class, (entity, cause) -> entity.set(new Body(2)));
    Entity entity = world.spawn(new Body(1));
    mode.run(world, () -> entity.remove(Body.class));
    readd.disable();
    assertLogged("hook add 1", "hook remove 1 REMOVED", "hook add 2");
    assertThat(entity.get(Body.class).handle()).isEqualTo(2);
  }

  @ParameterizedTest
  @EnumSource
  void aValueReplacedOnADespawnPendingEntityIsFreedOnce(ExecutionMode mode) {
    world.observer("swap").onRemove(Position.class, (entity, cause) -> entity.set(new Body(2)));
    Entity entity = spawnAt(1, new Body(1));
    mode.run(world, entity::despawn);
    assertThat(log.drainLines())
        .filteredOn(line -> !line.startsWith("hook add"))
        .extracting(line -> line.split(" ", -1)[2])
        .containsExactly("1", "2");
    assertThat(world.count()).isZero();
  }

  @ParameterizedTest
  @EnumSource
  void aComponentRemovedByItsAddCallbackFiresOneAddAndOneRemove(ExecutionMode mode) {
    world
        .observer("reject")
        .onAdd(Body.class, entity -> entity.remove(Body.class).remove(Body.class));
    mode.run(world, () -> spawnAt(1, new Body(1)));
    assertLogged("hook add 1", "hook remove 1 REMOVED");
    assertThat(getPositionedQuery().single().entity().has(Body.class)).isFalse();
  }

  @ParameterizedTest
  @EnumSource
  void aRemoveCallbackMayDespawnItsEntity(ExecutionMode mode) {
    world.observer("despawn").onRemove(Body.class, (entity, cause) -> entity.despawn());
    Entity entity = spawnAt(1, new Body(1));
    mode.run(world, () -> entity.remove(Body.class));
    assertLogged("hook add 1", "hook remove 1 REMOVED");
    assertThat(world.count()).isZero();
  }

  @Test
  void aBulkChangeToleratesCallbacksThatDespawnItsRemainingRows() {
    Entity first = spawnAt(1, new Body(1));
    Entity second = spawnAt(2, new Body(2));
    world.observer("despawn").onSet(Body.class, entity -> second.despawn());
    log.drainLines();
    getPositionedQuery().setAll(new Body(3));
    assertThat(first.get(Body.class).handle()).isEqualTo(3);
    assertThat(log.drainLines())
        .startsWith("hook replace 1")
        .filteredOn(line -> line.contains(" 2"))
        .hasSize(1);
    assertThat(collectXValues()).containsExactly(1);
  }

  @Test
  void aValueReplacedAfterAQueuedDespawnIsFreedOnce() {
    Entity entity = world.spawn(new Body(1));
    world.defer(() -> {
      entity.despawn();
      entity.set(new Body(2));
    });
    assertLogged("hook add 1", "hook replace 1", "hook remove 2 DESPAWNED");
  }

  @Test
  void aValueReplacedAndThenRemovedInOneScopeIsFreedOnce() {
    Entity entity = world.spawn(new Body(1));
    world.defer(() ->
        entity
            .set(new Body(2))
            .remove(Body.class)
            .set(new Body(3))
            .set(new Body(4))
            .remove(Body.class));
    assertThat(log.drainLines())
        .filteredOn(line -> !line.startsWith("hook add"))
        .extracting(line -> line.split(" ", -1)[2])
        .containsExactly("1", "2", "3", "4");
  }

  @Test
  void aCursorOnARemovedComponentDoesNotWriteToTheReaddedComponent() {
    Entity entity = spawnAt(1);
    getPositionedQuery()
        .forEach(row -> {
          entity.remove(Position.class).set(new Position(2, 0));
          row.position().x(9);
        });
    assertThat(getX(entity)).isEqualTo(2);
  }

  @Test
  void aRemoveCallbackCannotAttachAChildToADespawnPendingParent() {
    world
        .observer("attach")
        .onRemove(Position.class, (entity, cause) -> world.spawn(new ChildOf(entity)));
    assertIllegalArgument(spawnAt(1)::despawn, "ChildOf");
    assertThat(world.count()).isZero();
  }

  @Test
  void aReparentedDespawnPendingChildStaysDeadAndLeavesNoLink() {
    Entity newParent = world.spawn();
    Entity parent = world.spawn();
    Entity child = spawnAt(1, new ChildOf(parent));
    world.defer(() -> {
      parent.despawn();
      child.set(new ChildOf(newParent));
    });
    spawnAt(2);
    spawnAt(3);
    assertThat(child.isAlive()).isFalse();
    assertThat(newParent.children()).isEmpty();
    newParent.despawn();
    assertThat(collectXValues()).containsExactly(2, 3);
  }

  @Test
  void clearRejectsCallbacksThatAlwaysRespawn() {
    ObserverHandle respawn =
        world.observer("respawn").onRemove(Position.class, (entity, cause) -> spawnAt(1));
    spawnAt(1);
    assertIllegalState(world::clear, "CLEARED");
    respawn.disable();
    world.clear();
    assertThat(world.count()).isZero();
  }

  @ParameterizedTest
  @EnumSource
  void everyRemoveCallbackReadsTheRemovedValueAfterAnEarlierOneSetsItAgain(ExecutionMode mode) {
    ObserverHandle readd =
        world.observer("readd").onRemove(Burning.class, (entity, _) -> entity.set(new Burning(2)));
    world
        .observer("read")
        .onRemove(
            Burning.class,
            (entity, _) -> {
              log.add("get " + entity.get(Burning.class).heat());
              log.add("view " + BurningView.of(entity).heat());
              log.add("lookup " + BurningLookup.of(world).heat(entity));
              log.add("field " + BurningType.INSTANCE.fields().getFirst().get(entity));
            });
    Entity entity = world.spawn(new Burning(1));
    mode.run(world, () -> entity.remove(Burning.class));
    readd.disable();
    assertLogged("get 1", "view 1", "lookup 1", "field 1");
    assertThat(entity.get(Burning.class).heat()).isEqualTo(2);
  }

  @ParameterizedTest
  @EnumSource
  void everyRemoveCallbackReadsAComponentThatAnEarlierOneRemoved(ExecutionMode mode) {
    world.observer("remove").onRemove(Burning.class, (entity, _) -> entity.remove(Position.class));
    world.observer("read").onRemove(Burning.class, (entity, _) -> log.add("x " + getX(entity)));
    mode.run(
        world,
        () -> {
          spawnAt(1, new Burning(0)).remove(Burning.class);
          spawnAt(2, new Burning(0)).despawn();
        });
    assertLogged("x 1", "x 2");
  }
}
