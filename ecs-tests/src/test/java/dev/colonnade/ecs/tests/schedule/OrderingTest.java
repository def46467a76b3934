package dev.colonnade.ecs.tests.schedule;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.ecs.ModuleHandle;
import dev.colonnade.ecs.annotation.After;
import dev.colonnade.ecs.annotation.Before;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.Phase;
import dev.colonnade.ecs.annotation.Res;
import dev.colonnade.ecs.annotation.Run;
import dev.colonnade.ecs.tests.fixture.Log;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class OrderingTest extends ScheduleTestBase {
  @Module
  static final class Motion {
    @Run
    @After("fall")
    void move(@Res Log log) {
      log.add("move");
    }

    @Run
    void fall(@Res Log log) {
      log.add("fall");
    }

    @Run
    @Before("fall")
    void steer(@Res Log log) {
      log.add("steer");
    }
  }

  @Module
  static final class Camera {
    @Run
    @After(value = "move", module = Motion.class)
    void move(@Res Log log) {
      log.add("camera");
    }
  }

  @Test
  void constraintsApplyAcrossModulesOnceBothAreImported() {
    OrderingTest_CameraModule.importInto(world);
    world.update(1);
    assertLogged("camera");
    ModuleHandle<Motion> motion = OrderingTest_MotionModule.importInto(world);
    world.update(1);
    assertLogged("steer", "fall", "move", "camera");
    motion.system("fall").disable();
    world.update(1);
    assertLogged("steer", "move", "camera");
  }

  @Test
  void anAfterConstraintMovesOnlyItsOwnSystem() {
    registerLogger("a", system -> system.after("c"));
    Stream.of("b", "c", "d").forEach(name -> registerLogger(name, system -> system));
    world.update(1);
    assertLogged("b", "c", "a", "d");
  }

  @Test
  void aBeforeConstraintMovesOnlyItsOwnSystem() {
    Stream.of("a", "b", "c").forEach(name -> registerLogger(name, system -> system));
    registerLogger("d", system -> system.before("b"));
    world.update(1);
    assertLogged("a", "d", "b", "c");
  }

  @Test
  void aCycleIsReportedAndNoSystemRuns() {
    registerLogger("unrelated", system -> system.after("cycleA"));
    registerLogger("cycleA", system -> system.after("cycleB"));
    registerLogger("cycleB", system -> system.after("cycleC"));
    registerLogger("cycleC", system -> system.after("cycleA"));
    assertIllegalState(() -> world.update(1), "cycle", "cycleA", "cycleB", "cycleC");
    assertThatThrownBy(() -> world.update(1)).hasMessageNotContaining("unrelated");
    assertLogged();
  }

  @Test
  void anUnknownNameIsAnErrorUntilItIsRegistered() {
    registerLogger("second", system -> system.after("first"));
    assertIllegalState(() -> world.update(1), "second", "first");
    registerLogger("first", system -> system);
    world.update(1);
    assertLogged("first", "second");
  }

  @Test
  void anAmbiguousNameIsAnError() {
    OrderingTest_CameraModule.importInto(world);
    OrderingTest_MotionModule.importInto(world);
    registerLogger("ambiguous", system -> system.after("move"));
    assertIllegalState(() -> world.update(1), "ambiguous", "move");
  }

  @Test
  void aConstraintThatContradictsThePhaseOrderIsAnError() {
    registerLogger("draw", system -> system.phase(Phase.RENDER));
    registerLogger("think", system -> system.after("draw"));
    assertIllegalState(() -> world.update(1), "draw", "think", Phase.RENDER);
  }
}
