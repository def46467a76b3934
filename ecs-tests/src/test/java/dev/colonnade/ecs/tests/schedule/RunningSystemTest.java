package dev.colonnade.ecs.tests.schedule;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.ecs.SystemHandle;
import dev.colonnade.ecs.annotation.Phase;
import dev.colonnade.ecs.schedule.ScheduledSystem;
import dev.colonnade.ecs.tests.fixture.Velocity;
import dev.colonnade.ecs.tests.fixture.WorldTestBase;
import dev.colonnade.ecs.world.WorldInternals;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The scheduler's record of the running system. From the third frame on, loops share a scope. */
class RunningSystemTest extends WorldTestBase {
  private static final int FRAME_COUNT = 4;

  private boolean logRunningSystem() {
    ScheduledSystem system = WorldInternals.getScheduler(world).getRunningSystem();
    log.add(system == null ? "none" : system.getModuleKey() + "/" + system.getSpec().id().name());
    return true;
  }

  private SystemHandle registerLoop(String name, Runnable body) {
    return world.system(name).forEach(getPositionedQuery(), _ -> body.run());
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void isSetInBodiesAndConditions(boolean timingEnabled) {
    world.timeSystems(timingEnabled);
    spawnAt(0);
    registerLoop("a", this::logRunningSystem);
    world.importModule("game", _ -> registerLoop("b", this::logRunningSystem));
    world.system("c").runIf(this::logRunningSystem).run(() -> logRunningSystem());
    world.system("d").parallel().forEach(getPositionedQuery(), _ -> logRunningSystem());
    for (int frame = 0; frame < FRAME_COUNT; frame++) {
      world.update(0);
      logRunningSystem();
      assertLogged("null/a", "game/b", "null/c", "null/c", "null/d", "none");
    }
  }

  @Test
  void isNullDuringTheFlushAndDeferredTasks() {
    spawnAt(0);
    world.observer("added").onAdd(Velocity.class, _ -> logRunningSystem());
    SystemHandle system =
        registerLoop(
            "a",
            () -> {
              logRunningSystem();
              world.spawn(new Velocity(0, 0));
              world.later(this::logRunningSystem);
            });
    for (int frame = 0; frame < FRAME_COUNT; frame++) {
      world.update(0);
      assertLogged("null/a", "none", "none");
    }
    system.run(0);
    assertLogged("null/a", "none", "none");
  }

  @Test
  void aNestedPhaseDoesNotChangeThePositionInTheOuterPhase() {
    spawnAt(0);
    world.system("inner").phase(Phase.RENDER).run(() -> logRunningSystem());
    registerLoop("a", this::logRunningSystem);
    registerLoop("b", () -> world.later(() -> world.runPhase(Phase.RENDER, 0)));
    registerLoop("c", this::logRunningSystem);
    for (int frame = 0; frame < FRAME_COUNT; frame++) {
      world.runPhase(Phase.UPDATE, 0);
      assertLogged("null/a", "null/inner", "null/c");
    }
  }

  @Test
  void isNullAfterAnException() {
    SystemHandle system = world.system("throwing").run(() -> throwFailure("body"));
    assertThatThrownBy(() -> world.update(0)).hasMessage("body");
    logRunningSystem();
    assertThatThrownBy(() -> system.run(0))
        .satisfies(
            thrown -> assertThat(thrown.getSuppressed()[0]).hasMessageContaining("throwing"));
    logRunningSystem();
    assertLogged("none", "none");
  }
}
