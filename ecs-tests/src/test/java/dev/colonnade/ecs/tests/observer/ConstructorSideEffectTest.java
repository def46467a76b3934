package dev.colonnade.ecs.tests.observer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.annotation.Component;
import dev.colonnade.ecs.annotation.Defaults;
import dev.colonnade.ecs.tests.fixture.Burning;
import dev.colonnade.ecs.tests.fixture.ExecutionMode;
import dev.colonnade.ecs.tests.fixture.Frozen;
import dev.colonnade.ecs.tests.fixture.Position;
import dev.colonnade.ecs.tests.fixture.StorageInvariants;
import dev.colonnade.ecs.tests.fixture.WorldTestBase;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The world stays consistent when a component's constructor changes it or throws. */
class ConstructorSideEffectTest extends WorldTestBase {
  /** A resource whose action the next default constructor of {@link Reentrant} runs. */
  static final class PendingAction {
    Runnable action = () -> {};

    int runAction() {
      Runnable current = action;
      action = () -> {};
      current.run();
      return 5;
    }
  }

  @Component
  record Reentrant(int value) {
    @Defaults
    Reentrant(PendingAction pending) {
      this(pending.runAction());
    }
  }

  /** Cannot be read once {@code leader} is despawned. */
  @Component
  record Escort(Entity leader) {
    Escort {
      if (leader == null) {
        throw new UnsupportedOperationException("leader is null");
      }
    }
  }

  private final PendingAction pending = new PendingAction();

  @BeforeEach
  void installPendingAction() {
    world.setResource(pending);
  }

  @ParameterizedTest
  @EnumSource
  void aChangeThatADefaultConstructorMakesToTheEntityIsKept(ExecutionMode mode) {
    Entity entity = spawnAt(1);
    pending.action = () -> entity.set(new Burning(2));
    mode.run(world, () -> entity.add(Reentrant.class));
    assertThat(entity.get(Reentrant.class).value()).isEqualTo(5);
    assertThat(entity.get(Burning.class).heat()).isEqualTo(2);
    assertThat(getX(entity)).isOne();
    StorageInvariants.check(world);
  }

  @ParameterizedTest
  @EnumSource
  void setAllKeepsAChangeThatADefaultConstructorMakesToARow(ExecutionMode mode) {
    world.require(Frozen.class, Reentrant.class);
    List<Entity> entities = List.of(spawnAt(1), spawnAt(2));
    pending.action = () -> entities.getFirst().set(new Burning(2));
    mode.run(world, () -> getPositionedQuery().setAll(new Frozen()));
    assertThat(entities).allMatch(entity -> entity.get(Reentrant.class).value() == 5);
    assertThat(entities.getFirst().get(Burning.class).heat()).isEqualTo(2);
    StorageInvariants.check(world);
  }

  @Test
  void aSpawnSurvivesACompactionByADefaultConstructor() {
    world.require(Position.class, Reentrant.class);
    pending.action = world::compact;
    assertThat(spawnAt(1).get(Reentrant.class).value()).isEqualTo(5);
    assertThat(collectXValues()).containsExactly(1);
    StorageInvariants.check(world);
  }

  @Test
  void aSetStandsWhenTheOldValueCannotBeConstructed() {
    Entity oldLeader = world.spawn();
    Entity newLeader = world.spawn();
    Entity escort = world.spawn(new Escort(oldLeader));
    world.observer("replace").onReplace(Escort.class, (_, _) -> log.add("replace"));
    world.observer("set").onSet(Escort.class, _ -> log.add("set"));
    oldLeader.despawn();
    assertThatThrownBy(() -> escort.set(new Escort(newLeader))).hasMessage("leader is null");
    assertThat(escort.get(Escort.class).leader()).isEqualTo(newLeader);
    assertLogged("set");
  }
}
