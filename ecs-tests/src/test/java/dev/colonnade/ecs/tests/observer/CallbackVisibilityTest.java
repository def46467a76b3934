package dev.colonnade.ecs.tests.observer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.annotation.Component;
import dev.colonnade.ecs.tests.fixture.Body;
import dev.colonnade.ecs.tests.fixture.Burning;
import dev.colonnade.ecs.tests.fixture.BurningLookup;
import dev.colonnade.ecs.tests.fixture.BurningRef;
import dev.colonnade.ecs.tests.fixture.ExecutionMode;
import dev.colonnade.ecs.tests.fixture.Follows;
import dev.colonnade.ecs.tests.fixture.Frozen;
import dev.colonnade.ecs.tests.fixture.Health;
import dev.colonnade.ecs.tests.fixture.Stunned;
import dev.colonnade.ecs.tests.fixture.Velocity;
import dev.colonnade.ecs.tests.fixture.VelocityLookup;
import dev.colonnade.ecs.tests.fixture.WorldTestBase;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Which values a callback reads, and what remains of its writes. */
class CallbackVisibilityTest extends WorldTestBase {
  /** Has a canonical constructor, so its lookup writes whole records. */
  @Component
  record Charge(int level) {
    Charge {
      level = Math.max(0, level);
    }
  }

  @ParameterizedTest
  @EnumSource
  void aWriteInAnAddCallbackIsKept(ExecutionMode mode) {
    world.observer("writer").onAdd(Burning.class, entity -> BurningRef.of(entity).heat(9));
    Entity entity = world.spawn();
    mode.run(world, () -> entity.set(new Burning(1)));
    assertThat(entity.get(Burning.class).heat()).isEqualTo(9);
  }

  @ParameterizedTest
  @EnumSource
  void anAddThroughALookupHasItsValueAndRequirementsInTheCallback(ExecutionMode mode) {
    world.require(Velocity.class, Health.class);
    world
        .observer("heat")
        .onAdd(Burning.class, entity -> log.add("heat " + entity.get(Burning.class).heat()));
    Entity entity = world.spawn();
    mode.run(
        world,
        () -> {
          BurningLookup.of(world).set(entity, 4);
          VelocityLookup.of(world).set(entity, 1, 2);
        });
    assertLogged("heat 4");
    assertThat(entity.get(Health.class).points()).isEqualTo(100);
    assertThat(entity.get(Velocity.class)).isEqualTo(new Velocity(1, 2));
  }

  @Test
  void aRemoveCallbackReadsItsOwnWritesThroughLookups() {
    Entity entity = world.spawn(new Burning(1), new Charge(1), new Frozen());
    world
        .observer("writer")
        .onRemove(
            Frozen.class,
            (_, _) -> {
              BurningLookup.of(world).set(entity, 3);
              CallbackVisibilityTest_ChargeLookup.of(world).set(entity, 4);
              log.add(entity.get(Burning.class).heat() + " " + entity.get(Charge.class).level());
            });
    world.defer(() ->
        entity
            .remove(Frozen.class)
            .remove(Burning.class, Charge.class)
            .set(new Burning(2), new Charge(2)));
    assertLogged("3 4");
    assertThat(entity.get(Burning.class).heat()).isEqualTo(3);
    assertThat(entity.get(Charge.class).level()).isEqualTo(4);
  }

  @Test
  void aDespawnedTargetReadsNullAgainAfterARemoveCallback() {
    world.observer("remove").onRemove(Frozen.class, (_, _) -> log.add("remove"));
    Entity leader = world.spawn();
    Entity follower = world.spawn(new Follows(leader), new Frozen()).remove(Frozen.class);
    assertLogged("remove");
    world.defer(() -> {
      leader.despawn();
      assertThat(follower.get(Follows.class).leader()).isNull();
    });
  }

  @ParameterizedTest
  @EnumSource
  void aDespawnRunsTheRemoveCallbackOfAPresentSparseComponent(ExecutionMode mode) {
    world
        .observer("remove")
        .onRemove(
            Stunned.class,
            (entity, cause) -> log.add(entity.get(Stunned.class).framesLeft() + " " + cause));
    List<Entity> entities = List.of(spawnAt(1), spawnAt(2, new Stunned(7)));
    mode.run(world, () -> entities.forEach(Entity::despawn));
    assertLogged("7 DESPAWNED");
  }

  @ParameterizedTest
  @EnumSource
  void aComponentSetByARemoveCallbackOfADespawnGetsItsAddAndItsRemove(ExecutionMode mode) {
    Entity entity = world.spawn(new Frozen());
    world.observer("writer").onRemove(Frozen.class, (_, _) -> entity.set(new Body(1)));
    mode.run(world, entity::despawn);
    assertLogged("hook add 1", "hook remove 1 DESPAWNED");
  }
}
