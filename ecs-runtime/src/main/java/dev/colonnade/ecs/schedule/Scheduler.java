package dev.colonnade.ecs.schedule;

import dev.colonnade.ecs.scope.Scope;
import dev.colonnade.ecs.spi.SystemListener;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Runs a world's frames, phase by phase. */
public final class Scheduler {
  /** A {@code world.later} task may run nested frames, as a rollback does. */
  private static final int MAX_NESTING_DEPTH = 16;

  final Clock clock;
  final SystemRegistry registry;

  private final Scope scope;
  private final PostedTaskQueue postedTasks;
  final SystemExecutor executor;
  private boolean paused;

  /** The number of complete frames to run although paused. */
  private int requestedFrameCount;

  private int nestingDepth;

  public Scheduler(Scope scope, Clock clock, SystemRegistry registry, PostedTaskQueue postedTasks) {
    this.scope = scope;
    this.clock = clock;
    this.registry = registry;
    this.postedTasks = postedTasks;
    this.executor = new SystemExecutor(scope, clock, registry);
  }

  /**
   * Returns the system whose body or condition is executing, or null. It is null during the flush
   * and the {@code world.later} tasks that follow a system. Worker threads may call it.
   */
  public @Nullable ScheduledSystem getRunningSystem() {
    return executor.getRunningSystem();
  }

  public void setTimingEnabled(boolean enabled) {
    executor.timingEnabled = enabled;
    registry.revision++;
  }

  public boolean isTimingEnabled() {
    return executor.timingEnabled;
  }

  /** Returns the modifiable list of the listeners to timed systems. */
  public List<SystemListener> getSystemListeners() {
    return executor.listeners;
  }

  public void setPaused(boolean paused) {
    this.paused = paused;
    if (!paused) {
      requestedFrameCount = 0;
    }
  }

  public boolean isPaused() {
    return paused;
  }

  /** While paused, makes one more update run a complete frame of one fixed step. */
  public void requestFrame() {
    if (paused) {
      requestedFrameCount++;
    }
  }

  public String describeSchedule() {
    return ScheduleFormatter.formatSchedule(
        registry.buildSchedule(), clock.getTimeScale() == 0, paused);
  }

  public void runFrame(float seconds) {
    Clock.requireNonNegative("update(seconds)", seconds);
    enterFrame("update");
    try {
      postedTasks.runPendingTasks();
      FrameSchedule schedule = registry.getSchedule();
      if (!paused) {
        float deltaSeconds =
            Clock.requireNonNegative("seconds * timeScale", seconds * clock.getTimeScale());
        runAllPhases(schedule, deltaSeconds, clock.advanceTime(deltaSeconds), false);
      } else if (requestedFrameCount > 0) {
        requestedFrameCount--;
        clock.elapsedSeconds += clock.fixedStepSeconds;
        runAllPhases(schedule, clock.fixedStepSeconds, 1, true);
      } else {
        registry.startPhasePending = true;
        runPhases(
            schedule, schedule.renderStartIndex, schedule.phases.length, 0, schedule.phases[0]);
      }
    } finally {
      exitFrame();
    }
  }

  public void runFixedStep() {
    enterFrame("step");
    try {
      FrameSchedule schedule = registry.getSchedule();
      clock.elapsedSeconds += clock.fixedStepSeconds;
      runFixedPhases(schedule, null);
    } finally {
      exitFrame();
    }
  }

  public void runPhase(String phase, float seconds) {
    Objects.requireNonNull(phase, "phase");
    Clock.requireNonNegative("runPhase(seconds)", seconds);
    int index = registry.phaseOrder.getIndex(phase, "Cannot run a phase");
    enterFrame("run a phase");
    try {
      runSystems(registry.getSchedule().phases[index], seconds, null);
    } finally {
      exitFrame();
    }
  }

  /** Runs one system regardless of its enabled flags, interval and condition. */
  public void runSystem(ScheduledSystem system, float seconds) {
    scope.requireIdle("run a system");
    executor.runManually(system, Clock.requireNonNegative("run(seconds)", seconds));
  }

  private void enterFrame(String operation) {
    scope.requireIdle(operation);
    if (nestingDepth == MAX_NESTING_DEPTH) {
      throw new IllegalStateException(
          "Cannot "
              + operation
              + ": frames are nested "
              + MAX_NESTING_DEPTH
              + " deep through world.later. Stop the nested frames from starting further frames.");
    }
    scope.claimThread();
    nestingDepth++;
  }

  private void exitFrame() {
    nestingDepth--;
    scope.releaseThread();
  }

  private void runAllPhases(
      FrameSchedule schedule, float deltaSeconds, int stepCount, boolean ignoresTimeScale) {
    PhaseSchedule startPhase = schedule.phases[0];
    registry.startPhasePending = false;
    runPhases(schedule, 0, schedule.fixedStartIndex, deltaSeconds, startPhase);
    // A system may set the time scale to zero, which discards the remaining steps.
    for (int step = 0;
        step < stepCount && (ignoresTimeScale || clock.getTimeScale() != 0);
        step++) {
      runFixedPhases(schedule, startPhase);
    }
    runPhases(schedule, schedule.fixedEndIndex, schedule.phases.length, deltaSeconds, startPhase);
  }

  private void runFixedPhases(FrameSchedule schedule, @Nullable PhaseSchedule startPhase) {
    runPhases(
        schedule,
        schedule.fixedStartIndex,
        schedule.fixedEndIndex,
        clock.fixedStepSeconds,
        startPhase);
    clock.tick++;
  }

  private void runPhases(
      FrameSchedule schedule,
      int startIndex,
      int endIndex,
      float deltaSeconds,
      @Nullable PhaseSchedule startPhase) {
    for (int index = startIndex; index < endIndex; index++) {
      runSystems(schedule.phases[index], deltaSeconds, startPhase);
    }
  }

  /** Given a {@code startPhase}, runs its newly enabled systems before any other system. */
  private void runSystems(
      PhaseSchedule phase, float deltaSeconds, @Nullable PhaseSchedule startPhase) {
    phase.refreshArrays(registry.revision);
    int index = 0;
    while (index < phase.systems.length) {
      while (registry.startPhasePending && startPhase != null) {
        registry.startPhasePending = false;
        runSystems(startPhase, deltaSeconds, null);
      }
      index = executor.runSystems(phase, index, deltaSeconds);
    }
  }

  /** Call it after a restore has replaced the states and the timers. */
  public void refreshEventReaders() {
    registry.refreshEventReaders();
  }
}
