package dev.colonnade.ecs.tests.schedule;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.annotation.Phase;
import dev.colonnade.ecs.spi.Backend;
import org.junit.jupiter.api.Test;

/** Setting the time scale to zero during a frame discards the fixed steps that are still due. */
class ZeroTimeScaleTest extends ScheduleTestBase {
  private static final float STEP_SECONDS = 1f / 60;

  @Test
  void theCurrentStepCompletesAndNoFurtherStepRuns() {
    world
        .system("pause")
        .phase(Phase.FIXED_UPDATE)
        .runIf(() -> world.time().tick() == 0)
        .run(() -> world.timeScale(0));
    registerPhaseLogger(Phase.FIXED_UPDATE);
    registerPhaseLogger(Phase.RENDER);
    world.update(5 * STEP_SECONDS);
    assertLogged(Phase.FIXED_UPDATE, Phase.RENDER);
    assertThat(world.time().tick()).isOne();

    world.timeScale(1);
    world.update(STEP_SECONDS);
    assertLogged(Phase.FIXED_UPDATE, Phase.RENDER);
  }

  @Test
  void noStepRunsAfterAPauseInAnEarlierPhase() {
    world.system("pause").phase(Phase.PRE_UPDATE).run(() -> world.later(() -> world.timeScale(0)));
    registerPhaseLogger(Phase.FIXED_UPDATE);
    world.update(5 * STEP_SECONDS);
    assertLogged();
    assertThat(world.time().tick()).isZero();
  }

  @Test
  void aDebuggersSingleFrameRunsItsStep() {
    registerPhaseLogger(Phase.FIXED_UPDATE);
    world.timeScale(0);
    Backend.of(world).getDebugAccess().setPaused(true);
    Backend.of(world).getDebugAccess().requestFrame();
    world.update(1);
    assertLogged(Phase.FIXED_UPDATE);
  }
}
