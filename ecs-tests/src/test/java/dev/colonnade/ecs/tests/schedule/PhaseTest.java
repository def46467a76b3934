package dev.colonnade.ecs.tests.schedule;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.ecs.ModuleHandle;
import dev.colonnade.ecs.SystemHandle;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.Phase;
import dev.colonnade.ecs.annotation.Res;
import dev.colonnade.ecs.annotation.Run;
import dev.colonnade.ecs.annotation.RunIf;
import dev.colonnade.ecs.tests.fixture.Log;
import dev.colonnade.ecs.tests.fixture.PositionedQuery;
import java.util.List;
import org.junit.jupiter.api.Test;

class PhaseTest extends ScheduleTestBase {
  private static final float STEP = 1f / 60;

  @Module
  static final class Level {
    boolean open;

    @Run(Phase.RENDER)
    void draw(@Res Log log) {
      log.add("draw");
    }

    @Run(Phase.START)
    void build(@Res Log log) {
      log.add("build");
    }

    @Run
    @RunIf("isOpen")
    void guarded(@Res Log log) {
      log.add("guarded");
    }

    boolean isOpen(PositionedQuery positioned) {
      return open && !positioned.isEmpty();
    }
  }

  @Test
  void phasesRunInOrderAndStartOnce() {
    List<String> phases =
        List.of(
            Phase.START,
            Phase.PRE_UPDATE,
            Phase.FIXED_UPDATE,
            Phase.UPDATE,
            Phase.POST_UPDATE,
            Phase.PRE_RENDER,
            Phase.RENDER,
            Phase.POST_RENDER);
    phases.stream().sorted().forEach(this::registerPhaseLogger);
    world.update(STEP);
    assertThat(log.drainLines()).isEqualTo(phases);
    world.update(STEP);
    assertThat(log.drainLines()).isEqualTo(phases.subList(1, 8));
  }

  @Test
  void startWaitsForTheFirstUpdateWhileEnabled() {
    ModuleHandle<Level> level = PhaseTest_LevelModule.importDisabled(world);
    world.update(1);
    assertLogged();
    for (int round = 0; round < 2; round++) {
      level.enable();
      world.update(1);
      level.disable();
    }
    assertLogged("build", "draw", "draw");
  }

  @Test
  void aModuleEnabledDuringAFrameStartsBeforeItRuns() {
    ModuleHandle<Level> level = PhaseTest_LevelModule.importDisabled(world);
    world.system("enter").run(level::enable);
    world.update(1);
    assertLogged("build", "draw");
  }

  @Test
  void aThrowingStartSystemDoesNotSkipOtherStartSystems() {
    world.system("invalid").phase(Phase.START).run(() -> throwFailure("start"));
    registerPhaseLogger(Phase.START);
    assertThatThrownBy(() -> world.update(1)).hasMessage("start");
    world.update(1);
    world.update(1);
    assertLogged(Phase.START);
  }

  @Test
  void aConditionIsEvaluatedBeforeEachRun() {
    Level level = PhaseTest_LevelModule.importInto(world).instance();
    level.open = true;
    world.runPhase(Phase.UPDATE, 1);
    assertLogged();
    spawnAt(1);
    world.runPhase(Phase.UPDATE, 1);
    assertLogged("guarded");
  }

  @Test
  void aPhaseAddedAfterTheFixedOneJoinsItsLoop() {
    List.of("late", "contacts", Phase.UPDATE, Phase.FIXED_UPDATE, Phase.POST_UPDATE)
        .forEach(this::registerPhaseLogger);
    world.addPhaseAfter("contacts", Phase.FIXED_UPDATE);
    world.addPhaseAfter("late", Phase.UPDATE);
    world.update(2 * STEP);
    assertLogged(
        Phase.FIXED_UPDATE,
        "contacts",
        Phase.FIXED_UPDATE,
        "contacts",
        Phase.UPDATE,
        "late",
        Phase.POST_UPDATE);
    world.step();
    world.runPhase("late", 1);
    assertLogged(Phase.FIXED_UPDATE, "contacts", "late");
  }

  @Test
  void unknownAndDuplicatePhasesAreRejected() {
    assertIllegalArgument(() -> world.runPhase("nope", 1), "nope", Phase.RENDER);
    assertIllegalArgument(() -> world.addPhaseAfter("mine", "nope"), "nope");
    assertIllegalArgument(
        () -> world.addPhaseAfter(Phase.RENDER, Phase.START), Phase.RENDER, "already");
    registerLogger("lost", system -> system.phase("typo"));
    assertIllegalArgument(() -> world.update(1), "lost", "typo", "addPhaseAfter");
    world.addPhaseAfter("typo", Phase.UPDATE);
    world.update(1);
    assertLogged("lost");
  }

  @Test
  void aHandleRunsItsSystemRegardlessOfEnabledFlagIntervalAndCondition() {
    SystemHandle system =
        world.system("one").every(9).runIf(() -> false).run(time -> spawnAt(time.delta()));
    system.disable();
    system.run(3);
    assertThat(collectXValues()).containsExactly(3);
  }

  @Test
  void systemsAreTimedOnlyOnRequest() {
    SystemHandle system =
        world
            .system("tick")
            .run(() -> {
              long start = System.nanoTime();
              while (System.nanoTime() == start) {
                Thread.onSpinWait();
              }
            });
    world.update(1);
    assertThat(system.totalNanos()).isZero();
    world.timeSystems(true);
    world.update(1);
    long total = system.totalNanos();
    world.timeSystems(false);
    world.update(1);
    assertThat(system.totalNanos()).isPositive().isEqualTo(total);
  }
}
