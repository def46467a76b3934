package dev.colonnade.ecs.tests.scope;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.ObserverHandle;
import dev.colonnade.ecs.tests.fixture.Body;
import dev.colonnade.ecs.tests.fixture.Burning;
import dev.colonnade.ecs.tests.fixture.ExecutionMode;
import dev.colonnade.ecs.tests.fixture.Frozen;
import dev.colonnade.ecs.tests.fixture.Health;
import dev.colonnade.ecs.tests.fixture.HealthType;
import dev.colonnade.ecs.tests.fixture.Position;
import dev.colonnade.ecs.tests.fixture.PositionType;
import dev.colonnade.ecs.tests.fixture.ThrowingDefault;
import dev.colonnade.ecs.tests.fixture.WorldTestBase;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FailureTest extends WorldTestBase {
  @Test
  void aSystemsExceptionEndsTheFrameButAppliesItsQueue() {
    AtomicBoolean shouldThrow = new AtomicBoolean(true);
    world
        .system("throwing")
        .run(() -> {
          spawnAt(1);
          world.later(() -> log.add("later"));
          if (shouldThrow.getAndSet(false)) {
            throwFailure("failure");
          }
        });
    world.system("next").run(() -> log.add("next"));
    Throwable thrown = catchThrowable(() -> world.update(1));
    assertThat(thrown).isInstanceOf(UnsupportedOperationException.class).hasMessage("failure");
    assertThat(thrown.getSuppressed()).singleElement().asString().contains("throwing");
    assertThat(collectXValues()).containsExactly(1);
    assertLogged("later");
    world.update(1);
    assertLogged("later", "next");
  }

  @ParameterizedTest
  @EnumSource
  void theRemainingCallbacksRunAndTheFirstExceptionPropagates(ExecutionMode mode) {
    world.observer("first").onAdd(Position.class, entity -> throwFailure("first"));
    world.observer("second").onAdd(Position.class, entity -> throwFailure("second"));
    world.observer("third").onAdd(Position.class, entity -> entity.add(Frozen.class));
    assertThatThrownBy(() -> mode.run(world, () -> spawnAt(1))).hasMessage("first");
    assertThat(getPositionedQuery().single().entity().has(Frozen.class)).isTrue();
  }

  @Test
  void anExceptionInstanceThrownTwicePropagates() {
    RuntimeException shared = new UnsupportedOperationException();
    world
        .observer("throw")
        .onAdd(
            Position.class,
            entity -> {
              throw shared;
            });
    assertThatThrownBy(() ->
            world.defer(() -> {
              spawnAt(1);
              spawnAt(2);
            }))
        .isSameAs(shared);
    assertThat(collectXValues()).containsExactly(1, 2);
  }

  @Test
  void anErrorLeavesTheWorldUsableToo() {
    assertThatThrownBy(() ->
            world.defer(() -> {
              spawnAt(1);
              throw new StackOverflowError();
            }))
        .isInstanceOf(StackOverflowError.class);
    spawnAt(2);
    assertThat(collectXValues()).containsExactly(1, 2);
  }

  @Test
  void aThrowingRemoveObserverAbortsNeitherHooksNorDespawnNorClose() {
    world.observer("throw").onRemove(Body.class, (entity, cause) -> throwFailure("failure"));
    Entity entity = world.spawn(new Body(1));
    world.spawn(new Body(2));
    assertThatThrownBy(entity::despawn).hasMessage("failure");
    assertThatThrownBy(world::close).hasMessage("failure");
    assertLogged("hook add 1", "hook add 2", "hook remove 1 DESPAWNED", "hook remove 2 CLEARED");
    assertIllegalState(() -> spawnAt(1), "closed");
  }

  @ParameterizedTest
  @EnumSource
  void aThrowingDefaultConstructorLeavesTheEntityUnchanged(ExecutionMode mode) {
    world.require(Burning.class, ThrowingDefault.class);
    Entity entity = spawnAt(1);
    mode.run(
        world,
        () -> {
          List<ThrowingCallable> calls =
              List.of(
                  () -> entity.add(Health.class, ThrowingDefault.class),
                  () -> entity.set(new Position(9, 9), new Burning(1)),
                  () -> spawnAt(2, new Burning(1)),
                  () -> getPositionedQuery().setAll(new Position(9, 9), new Burning(1)),
                  () -> entity.add(HealthType.INSTANCE, health -> throwFailure("no default")));
          calls.forEach(call -> assertThatThrownBy(call).hasMessage("no default"));
        });
    assertThat(entity.components()).containsExactly(PositionType.INSTANCE);
    assertThat(collectXValues()).containsExactly(1);
    assertThat(world.count()).isOne();
  }

  @Test
  @Timeout(60)
  void anInfiniteAddRemoveCallbackLoopThrowsAndNamesTheCallbacks() {
    ObserverHandle removeFrozen =
        world.observer("removeFrozen").onAdd(Frozen.class, entity -> entity.remove(Frozen.class));
    world.observer("addFrozen").onRemove(Frozen.class, (entity, cause) -> entity.add(Frozen.class));
    assertIllegalState(() -> spawnAt(1).add(Frozen.class), "removeFrozen", "addFrozen");
    removeFrozen.disable();
    spawnAt(2);
    assertThat(collectXValues()).containsExactlyInAnyOrder(1, 2);
  }

  @Test
  @Timeout(60)
  void infiniteSetEventCallbackRecursionThrowsAndNamesTheCallbacks() {
    Entity entity = spawnAt(1);
    world.observer("ping").onSet(Position.class, self -> self.emit("again"));
    world.observer("pong").onEvent(String.class, (self, event) -> self.set(new Position(2, 2)));
    assertIllegalState(() -> entity.emit("start"), "ping", "pong");
    assertThat(collectXValues()).containsExactly(2);
  }

  @Test
  @Timeout(60)
  void exponentialCallbackRecursionThrows() {
    world
        .observer("reemit")
        .onEvent(
            String.class,
            event -> {
              world.emit(event);
              world.emit(event);
            });
    assertIllegalState(() -> world.emit("start"), "reemit");
    world
        .observer("duplicate")
        .onAdd(
            Frozen.class,
            entity -> {
              world.spawn(new Frozen());
              world.spawn(new Frozen());
              entity.despawn();
            });
    assertIllegalState(() -> world.spawn(new Frozen()), "duplicate");
  }

  @Test
  void aThrowingLaterOrPostedTaskDoesNotDropOtherTasks() {
    assertThatThrownBy(() ->
            world.defer(() -> {
              world.later(() -> throwFailure("later"));
              world.later(() -> spawnAt(1));
            }))
        .hasMessage("later");
    world.post(() -> throwFailure("posted"));
    world.post(() -> spawnAt(2));
    assertThatThrownBy(() -> world.update(1)).hasMessage("posted");
    world.update(1);
    assertThat(collectXValues()).containsExactly(1, 2);
  }
}
