package dev.colonnade.ecs.tests.module;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.ModuleHandle;
import dev.colonnade.ecs.ObserverBuilder;
import dev.colonnade.ecs.SystemBuilder;
import dev.colonnade.ecs.Time;
import dev.colonnade.ecs.annotation.Phase;
import dev.colonnade.ecs.tests.fixture.Position;
import dev.colonnade.ecs.tests.fixture.WorldTestBase;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

/** A null argument throws at the call, names the parameter and registers nothing. */
class NullArgumentTest extends WorldTestBase {
  private static void assertRejected(String parameterName, ThrowingCallable... calls) {
    for (ThrowingCallable call : calls) {
      assertThatNullPointerException().isThrownBy(call).withMessage(parameterName);
    }
  }

  @Test
  void systemBuilderRejectsNull() {
    SystemBuilder builder = world.system("system");
    assertRejected("name", () -> world.system(null));
    assertRejected("phase", () -> builder.phase(null));
    assertRejected(
        "system",
        () -> builder.after((String) null),
        () -> builder.after(null, String.class),
        () -> builder.before((String) null),
        () -> builder.before(null, String.class));
    assertRejected(
        "module",
        () -> builder.after((Class<?>) null),
        () -> builder.after("other", null),
        () -> builder.before((Class<?>) null),
        () -> builder.before("other", null));
    assertRejected("condition", () -> builder.runIf(null));
    assertRejected("query", () -> builder.forEach(null, _ -> {}));
    assertRejected(
        "body",
        () -> builder.run((Runnable) null),
        () -> builder.run((Consumer<Time>) null),
        () -> builder.forEach(getPositionedQuery(), null));
    assertThat(world.systems()).isEmpty();
  }

  @Test
  void observerBuilderRejectsNull() {
    ObserverBuilder builder = world.observer("observer");
    assertRejected("name", () -> world.observer(null));
    assertRejected("components", () -> builder.with((Class<?>[]) null));
    assertRejected(
        "components[1]",
        () -> builder.with(Position.class, null),
        () -> builder.without(Position.class, null),
        () -> builder.anyOf(Position.class, null));
    assertRejected(
        "component",
        () -> builder.onAdd(null, _ -> {}),
        () -> builder.onSet(null, _ -> {}),
        () -> builder.onReplace(null, (_, _) -> {}),
        () -> builder.onRemove(null, (_, _) -> {}));
    assertRejected(
        "event", () -> builder.onEvent(null, _ -> {}), () -> builder.onEvent(null, (_, _) -> {}));
    assertRejected(
        "body",
        () -> builder.onAdd(Position.class, null),
        () -> builder.onSet(Position.class, null),
        () -> builder.onReplace(Position.class, null),
        () -> builder.onRemove(Position.class, null),
        () -> builder.onEvent(String.class, (Consumer<String>) null),
        () -> builder.onEvent(String.class, (BiConsumer<Entity, String>) null));
    assertThat(world.observers()).isEmpty();
  }

  @Test
  void moduleCallsRejectNull() {
    assertRejected("key", () -> world.importModule(null, _ -> {}));
    assertRejected("register", () -> world.importModule("game", null));
    assertRejected("type", () -> world.module(null));
    assertRejected("work", () -> world.onRestore(null));
    assertThat(world.modules()).isEmpty();
    ModuleHandle<String> module = world.importModule("game", _ -> {});
    assertRejected("name", () -> module.system(null), () -> module.observer(null));
  }

  @Test
  void schedulerCallsRejectNull() {
    assertRejected("name", () -> world.addPhaseAfter(null, Phase.UPDATE));
    assertRejected("phase", () -> world.addPhaseAfter("late", null), () -> world.runPhase(null, 0));
    assertRejected("work", () -> world.post(null));
  }
}
