package dev.colonnade.ecs.tests.schedule;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.annotation.Phase;
import dev.colonnade.ecs.spi.Backend;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class DescribeScheduleTest extends ScheduleTestBase {
  @Test
  void listsPhasesAndSystemsInExecutionOrderWithTheirStatus() {
    world.addPhaseAfter("contacts", Phase.FIXED_UPDATE);
    registerLogger("load", system -> system.phase(Phase.START));
    registerLogger("resolve", system -> system.phase("contacts"));
    registerLogger("spawn", system -> system.every(0.5f).after("warn"));
    registerLogger("warn", system -> system.runIf(() -> false));
    registerLogger("closed", system -> system).close();
    world.system("move").parallel().forEach(getPositionedQuery(), _ -> {});
    world
        .importModule(
            "Hud",
            _ -> {
              registerLogger("draw", system -> system.phase(Phase.RENDER));
              registerLogger("debug", system -> system.phase(Phase.RENDER)).disable();
            })
        .disable();
    world.update(0);
    world.timeScale(0);

    assertThat(world.describeSchedule())
        .isEqualTo(
            """
            START
              load: inactive, because it has already run
            PRE_UPDATE
            FIXED_UPDATE (fixed)
            contacts (fixed)
              resolve: inactive, because the time scale is 0
            UPDATE
              warn (conditional): inactive, because its condition was false when last evaluated
              spawn (every 0.5 s): active
              move (parallel): active
            POST_UPDATE
            PRE_RENDER
            RENDER
              Hud.draw: inactive, because its module is disabled
              Hud.debug: inactive, because it is disabled and its module is disabled
            POST_RENDER
            """);
  }

  @Test
  void reportsTheLastResultOfAConditionWithoutEvaluatingIt() {
    AtomicInteger evaluationCount = new AtomicInteger();
    registerLogger("late", system -> system.runIf(() -> evaluationCount.incrementAndGet() > 1));
    world.update(0);
    assertThat(world.describeSchedule()).contains("late (conditional): inactive");
    assertThat(evaluationCount).hasValue(1);
    world.update(0);
    assertThat(world.describeSchedule()).contains("late (conditional): active");
  }

  @Test
  void reportsADebuggersPause() {
    registerLogger("move", system -> system);
    registerLogger("draw", system -> system.phase(Phase.RENDER));
    Backend.of(world).getDebugAccess().setPaused(true);
    assertThat(world.describeSchedule())
        .contains("move: inactive, because the inspector has paused the world", "draw: active");
  }

  @Test
  void mayBeCalledFromASystem() {
    world.system("print").run(() -> log.add(world.describeSchedule()));
    world.update(0);
    assertThat(log.drainLines()).singleElement().asString().contains("UPDATE\n  print: active\n");
  }

  @Test
  void throwsOnAnInvalidSchedule() {
    registerLogger("second", system -> system.after("missing"));
    assertIllegalState(world::describeSchedule, "second", "missing");
  }
}
