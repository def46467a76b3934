package dev.colonnade.ecs.tests.component;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.ChildOf;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.Prefab;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.annotation.Bundle;
import dev.colonnade.ecs.annotation.Component;
import dev.colonnade.ecs.annotation.Defaults;
import dev.colonnade.ecs.tests.fixture.BulletBundle;
import dev.colonnade.ecs.tests.fixture.Burning;
import dev.colonnade.ecs.tests.fixture.BurningLookup;
import dev.colonnade.ecs.tests.fixture.ExecutionMode;
import dev.colonnade.ecs.tests.fixture.Frozen;
import dev.colonnade.ecs.tests.fixture.Health;
import dev.colonnade.ecs.tests.fixture.Inventory;
import dev.colonnade.ecs.tests.fixture.InventoryView;
import dev.colonnade.ecs.tests.fixture.Position;
import dev.colonnade.ecs.tests.fixture.Velocity;
import dev.colonnade.ecs.tests.fixture.WorldTestBase;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class DefaultsTest extends WorldTestBase {
  @Component
  record Ticket(int number, int seat) {
    @Defaults
    Ticket(AtomicInteger counter) {
      this(counter.incrementAndGet(), -1);
    }
  }

  /** Its default constructor spawns an entity. */
  @Component
  record Escort(Entity guard) {
    @Defaults
    Escort(World world) {
      this(world.spawn(new Position(50, 0)));
    }
  }

  @Component(requires = {Position.class, CycleB.class, CycleA.class})
  record CycleA() {}

  @Component(requires = {CycleA.class, Health.class})
  record CycleB() {}

  @Bundle
  record Pack(Inventory inventory) {}

  @ParameterizedTest
  @EnumSource
  void defaultsRunOncePerEntityAtTheCall(ExecutionMode mode) {
    AtomicInteger counter = new AtomicInteger();
    world.setResource(counter);
    Entity first = world.spawn();
    Entity second = world.spawn();
    mode.run(
        world,
        () -> {
          first.add(Ticket.class).add(Ticket.class);
          second.add(DefaultsTest_TicketType.INSTANCE, ticket -> ticket.seat(ticket.number() * 10));
          second.add(DefaultsTest_TicketType.INSTANCE, ticket -> ticket.seat(0));
          assertThat(counter).hasValue(2);
        });
    assertThat(first.get(Ticket.class)).isEqualTo(new Ticket(1, -1));
    assertThat(second.get(Ticket.class)).isEqualTo(new Ticket(2, 20));
  }

  @Test
  void aMissingResourceErrorNamesTheTypeAndTheFix() {
    Entity entity = world.spawn();
    assertIllegalState(
        () -> entity.add(Frozen.class, Ticket.class), "AtomicInteger", "setResource");
    assertThat(entity.components()).isEmpty();
  }

  @ParameterizedTest
  @EnumSource
  void aDefaultConstructorMaySpawn(ExecutionMode mode) {
    world.setResource(world);
    world.require(Frozen.class, Escort.class);
    Entity entity = spawnAt(1);
    mode.run(
        world,
        () -> {
          entity.add(Escort.class);
          spawnAt(2, new Frozen());
        });
    assertThat(getX(entity.get(Escort.class).guard())).isEqualTo(50);
    assertThat(collectXValues()).containsExactlyInAnyOrder(1, 2, 50, 50);
  }

  @ParameterizedTest
  @EnumSource
  void mutableDefaultsAreNeverShared(ExecutionMode mode) {
    world.require(Frozen.class, Inventory.class);
    world.require(Velocity.class, Inventory.class);
    world.require(Inventory.class, Position.class);
    Prefab<String> prefab = Prefab.of().with(Inventory.class);
    spawnAt(1);
    spawnAt(2);
    mode.run(
        world,
        () -> {
          getPositionedQuery().setAll(new Frozen());
          BulletBundle.spawnMany(world, 2, batch -> {});
          DefaultsTest_PackBundle.spawnMany(world, 2, batch -> {});
          world.spawn(prefab);
          world.spawn(prefab);
        });
    getPositionedQuery().forEach(row -> InventoryView.of(row.entity()).items().add("mine"));
    getPositionedQuery().forEach(row -> log.add(InventoryView.of(row.entity()).items().toString()));
    assertThat(log.drainLines()).hasSize(8).containsOnly("[mine]");
  }

  @ParameterizedTest
  @EnumSource
  void requirementsRecurseThroughCyclesAndNeverOverwrite(ExecutionMode mode) {
    Entity entity = spawnAt(7);
    world
        .observer("complete")
        .with(CycleA.class, CycleB.class)
        .onAdd(Health.class, self -> log.add(getX(self) + " " + self.get(Health.class).points()));
    mode.run(
        world,
        () -> {
          entity.add(CycleA.class);
          world.spawn(new CycleB(), new Health(5));
        });
    assertLogged("7 100", "0 5");
  }

  @ParameterizedTest
  @EnumSource
  void aRuntimeRequirementAppliesOnlyToSubsequentAdds(ExecutionMode mode) {
    List<Entity> spawned = new ArrayList<>();
    Runnable addThroughEveryInterface =
        () -> {
          spawned.add(world.spawn(new Burning(1)));
          spawned.add(world.spawn().add(Burning.class));
          spawned.add(world.spawn().set(new Burning(1)));
          Entity entity = world.spawn();
          BurningLookup.of(world).set(entity, 1);
          spawned.add(entity);
        };
    mode.run(
        world,
        () -> {
          addThroughEveryInterface.run();
          world.require(Burning.class, Frozen.class);
          addThroughEveryInterface.run();
        });
    assertThat(spawned)
        .extracting(entity -> entity.has(Frozen.class))
        .containsExactly(false, false, false, false, true, true, true, true);
  }

  @Test
  void aRemovedRequiredComponentIsNotAddedAgain() {
    Entity entity = world.spawn(new CycleB()).remove(Health.class);
    entity.set(new CycleB(), new Frozen()).add(CycleB.class);
    assertThat(entity.has(Health.class)).isFalse();
  }

  @Test
  void aRelationCannotBeRequired() {
    assertIllegalArgument(
        () -> world.require(Position.class, ChildOf.class), "Position", "ChildOf");
    assertThat(spawnAt(1).components()).hasSize(1);
  }
}
