package dev.colonnade.ecs.tests.schedule;

import dev.colonnade.ecs.Time;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.Phase;
import dev.colonnade.ecs.annotation.Res;
import dev.colonnade.ecs.annotation.Run;
import dev.colonnade.ecs.annotation.RunIf;
import dev.colonnade.ecs.annotation.Single;
import dev.colonnade.ecs.tests.fixture.Log;
import dev.colonnade.ecs.tests.fixture.Positioned;
import dev.colonnade.ecs.tests.fixture.WorldTestBase;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** An interval timer stops while its system's condition is false. */
class IntervalConditionTest extends WorldTestBase {
  @Module
  static final class Conditional {
    boolean allowed;

    @Run(every = 1)
    @RunIf("isAllowed")
    void logDelta(Time time, @Res Log log) {
      log.add("delta " + time.delta());
    }

    boolean isAllowed() {
      return allowed;
    }
  }

  @Module
  static final class SingleRow {
    @Run(every = 1)
    void logDelta(@Single Positioned unused, Time time, @Res Log log) {
      log.add("delta " + time.delta());
    }
  }

  private void runQuarterSecondFrames(int frameCount) {
    for (int frame = 0; frame < frameCount; frame++) {
      world.update(0.25f);
    }
  }

  private void assertTimerStops(Consumer<Boolean> setCondition) {
    setCondition.accept(true);
    runQuarterSecondFrames(2);
    setCondition.accept(false);
    runQuarterSecondFrames(401);
    setCondition.accept(true);
    runQuarterSecondFrames(1);
    assertLogged();
    runQuarterSecondFrames(1);
    assertLogged("delta 1.0");
    runQuarterSecondFrames(3);
    assertLogged();
    runQuarterSecondFrames(1);
    assertLogged("delta 1.0");
  }

  @Test
  void stopsWhileTheRunIfMethodReturnsFalse() {
    Conditional module = IntervalConditionTest_ConditionalModule.importInto(world).instance();
    assertTimerStops(allowed -> module.allowed = allowed);
  }

  @Test
  void stopsWhileTheSingleRowIsMissing() {
    IntervalConditionTest_SingleRowModule.importInto(world);
    assertTimerStops(present -> {
      world.clear();
      if (present) {
        spawnAt(0);
      }
    });
  }

  @Test
  void stopsWhileABuilderConditionIsFalse() {
    AtomicBoolean allowed = new AtomicBoolean();
    world.system("slow").every(1).runIf(allowed::get).run(time -> log.add("delta " + time.delta()));
    assertTimerStops(allowed::set);
  }

  @Test
  void theBuilderRejectsAnIntervalInTheStartPhase() {
    assertIllegalArgument(
        () -> world.system("load").every(1).phase(Phase.START).run(() -> {}),
        "load",
        "START",
        "interval");
  }
}
