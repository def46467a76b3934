package dev.colonnade.ecs.tests.schedule;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.ModuleHandle;
import dev.colonnade.ecs.SystemHandle;
import dev.colonnade.ecs.Time;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.Phase;
import dev.colonnade.ecs.annotation.Res;
import dev.colonnade.ecs.annotation.Run;
import dev.colonnade.ecs.tests.fixture.Log;
import dev.colonnade.ecs.tests.fixture.WorldTestBase;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ClockTest extends WorldTestBase {
  @Module
  static final class Interval {
    @Run(every = 0.5f)
    void logDelta(Time time, @Res Log log) {
      log.add("" + time.delta());
    }
  }

  private World createQuarterStepWorld() {
    World stepped = World.builder().fixedStep(0.25f).maxFixedSteps(3).build();
    stepped
        .system("fixed")
        .phase(Phase.FIXED_UPDATE)
        .run(time -> log.add("step " + time.tick() + " of " + time.delta()));
    stepped
        .system("frame")
        .run(time -> log.add("frame " + time.delta() + " alpha " + time.alpha()));
    return stepped;
  }

  @Test
  void fixedStepsAccumulateTheRemainder() {
    try (World stepped = createQuarterStepWorld()) {
      stepped.update(0.125f);
      assertLogged("frame 0.125 alpha 0.5");
      stepped.update(0.4375f);
      assertLogged("step 0 of 0.25", "step 1 of 0.25", "frame 0.4375 alpha 0.25");
      assertThat(stepped.time().tick()).isEqualTo(2);
    }
  }

  @ParameterizedTest
  @ValueSource(floats = {100, Float.MAX_VALUE})
  void fixedStepsPerUpdateAreCappedAndExcessTimeIsDropped(float frameSeconds) {
    try (World stepped = createQuarterStepWorld()) {
      stepped.update(frameSeconds);
      stepped.update(0);
      assertThat(stepped.time().tick()).isEqualTo(3);
      assertThat(stepped.time().alpha()).isBetween(0f, 0.999f);
    }
  }

  @Test
  void aFrameOfOneStepAlwaysRunsOneStep() {
    for (int frame = 1; frame <= 10_000; frame++) {
      world.update(1f / 60);
      assertThat(world.time().tick()).isEqualTo(frame);
    }
  }

  @Test
  void aZeroTimeScaleStillRunsFramePhasesAndManualSteps() {
    try (World stepped = createQuarterStepWorld()) {
      stepped.timeScale(0);
      stepped.update(1);
      stepped.step();
      stepped.timeScale(2);
      stepped.update(0.125f);
      assertLogged(
          "frame 0.0 alpha 0.0", "step 0 of 0.25", "step 1 of 0.25", "frame 0.25 alpha 0.0");
    }
  }

  @Test
  void anIntervalSystemGetsTheTimeSinceItsLastRun() {
    ClockTest_IntervalModule.importInto(world);
    world.system("next").run(time -> spawnAt(time.delta() * 8));
    for (float seconds : new float[] {0.25f, 0.25f, 0.375f, 0.375f, 3}) {
      world.update(seconds);
    }
    assertLogged("0.5", "0.75", "3.0");
    assertThat(collectXValues()).containsExactly(2, 2, 3, 3, 24);
  }

  @Test
  void anIntervalDoesNotDrift() {
    world.system("interval").every(0.1f).run(() -> log.add("interval"));
    for (int frame = 0; frame < 1000; frame++) {
      world.update(0.03f);
    }
    assertThat(log.drainLines()).hasSizeBetween(299, 300);
  }

  @Test
  void anIntervalTimerPausesWhileDisabled() {
    ModuleHandle<Interval> interval = ClockTest_IntervalModule.importInto(world);
    world.update(0.25f);
    interval.disable();
    world.update(10);
    interval.enable();
    world.update(0.25f);
    assertLogged("0.5");
  }

  @ParameterizedTest
  @ValueSource(floats = {-1, Float.NaN, Float.POSITIVE_INFINITY})
  void negativeOrNonFiniteTimeIsRejected(float invalid) {
    SystemHandle system = world.system("tick").run(() -> log.add("tick"));
    List<ThrowingCallable> calls =
        List.of(
            () -> world.update(invalid),
            () -> world.runPhase(Phase.UPDATE, invalid),
            () -> world.timeScale(invalid),
            () -> system.run(invalid),
            () -> world.system("slow").every(invalid),
            () -> World.builder().fixedStep(invalid));
    calls.forEach(call -> assertIllegalArgument(call, "finite", "" + invalid));
    assertLogged();
    assertThat(world.time().elapsed()).isZero();
  }

  @Test
  void settingsOfZeroAreRejected() {
    assertIllegalArgument(() -> World.builder().fixedStep(0), "step");
    assertIllegalArgument(() -> World.builder().maxFixedSteps(0), "step");
    assertIllegalArgument(() -> World.builder().threads(0), "threads");
  }
}
