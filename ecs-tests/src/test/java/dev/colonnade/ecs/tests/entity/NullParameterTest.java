package dev.colonnade.ecs.tests.entity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.Prefab;
import dev.colonnade.ecs.tests.fixture.ExecutionMode;
import dev.colonnade.ecs.tests.fixture.Frozen;
import dev.colonnade.ecs.tests.fixture.HealthType;
import dev.colonnade.ecs.tests.fixture.PositionLookup;
import dev.colonnade.ecs.tests.fixture.PositionRef;
import dev.colonnade.ecs.tests.fixture.PositionType;
import dev.colonnade.ecs.tests.fixture.PositionedQuery;
import dev.colonnade.ecs.tests.fixture.WorldTestBase;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A null argument throws a {@link NullPointerException} that names the parameter. */
class NullParameterTest extends WorldTestBase {
  /** The JVM's own message also contains variable names, so it is excluded explicitly. */
  private static void assertNamesParameter(String parameterName, ThrowingCallable... calls) {
    for (ThrowingCallable call : calls) {
      assertThatThrownBy(call)
          .isExactlyInstanceOf(NullPointerException.class)
          .hasMessageContaining(parameterName)
          .hasMessageNotContaining("because");
    }
  }

  @ParameterizedTest
  @EnumSource
  void worldCallsRejectNull(ExecutionMode mode) {
    mode.run(
        world,
        () -> {
          assertNamesParameter(
              "value",
              () -> world.spawn((Record) null),
              () -> world.spawn((Record[]) null),
              () -> world.setResource(null),
              () -> world.setResource(String.class, null));
          assertNamesParameter("prefab", () -> world.spawn((Prefab<String>) null));
          assertNamesParameter(
              "type",
              () -> world.setResource(null, "text"),
              () -> world.resource(null),
              () -> world.findResource(null));
          assertNamesParameter("work", () -> world.defer(null), () -> world.later(null));
          assertNamesParameter("event", () -> world.emit(null));
        });
    assertThat(world.count()).isZero();
  }

  @ParameterizedTest
  @EnumSource
  void entityCallsRejectNull(ExecutionMode mode) {
    Entity entity = spawnAt(1);
    mode.run(
        world,
        () -> {
          assertNamesParameter(
              "component",
              () -> entity.get(null),
              () -> entity.find(null),
              () -> entity.has(null),
              () -> entity.add((Class<?>) null),
              () -> entity.add(Frozen.class, null),
              () -> entity.remove((Class<?>) null));
          assertNamesParameter(
              "value",
              () -> entity.set((Record) null),
              () -> getPositionedQuery().setAll((Record) null));
          assertNamesParameter("edit", () -> entity.add(HealthType.INSTANCE, null));
          assertNamesParameter("relation", () -> entity.sources(null));
          assertNamesParameter("event", () -> entity.emit(null));
        });
    assertThat(entity.components()).containsExactly(PositionType.INSTANCE);
  }

  @Test
  void lookupsRefsAndQueriesRejectNull() {
    PositionLookup lookup = PositionLookup.of(world);
    assertNamesParameter(
        "entity",
        () -> lookup.x(null),
        () -> lookup.x(null, 1),
        () -> lookup.get(null),
        () -> lookup.set(null, 1, 2),
        () -> PositionRef.of(null));
    assertNamesParameter("world", () -> PositionLookup.of(null), () -> PositionedQuery.of(null));
    assertNamesParameter("action", () -> getPositionedQuery().forEach(null));
  }
}
