package dev.colonnade.ecs.schedule;

import dev.colonnade.ecs.spi.ClockState;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;

/** Reads and writes the clock and the interval timers by system name, as a scene needs them. */
public final class ClockStates {
  private ClockStates() {}

  public static ClockState readState(Scheduler scheduler) {
    Map<String, ClockState.Timer> timers = new TreeMap<>();
    indexIntervalSystems(scheduler)
        .forEach((name, system) ->
            timers.put(
                name, new ClockState.Timer(system.secondsSinceRun, system.accumulatedSeconds)));
    Clock clock = scheduler.clock;
    return new ClockState(clock.tick, clock.elapsedSeconds, clock.accumulatedSeconds, timers);
  }

  /** Ignores a timer that names no system, and resets the timer of a system that it lacks. */
  public static void writeState(Scheduler scheduler, ClockState state) {
    Clock clock = scheduler.clock;
    clock.tick = state.tick();
    clock.elapsedSeconds = state.elapsedSeconds();
    // The state may come from a world with a longer fixed step.
    clock.accumulatedSeconds =
        state.accumulatedSeconds() < clock.fixedStepSeconds ? state.accumulatedSeconds() : 0;
    indexIntervalSystems(scheduler)
        .forEach((name, system) -> {
          ClockState.Timer timer = state.timers().get(name);
          system.secondsSinceRun = timer == null ? 0 : timer.secondsSinceRun();
          system.accumulatedSeconds = timer == null ? 0 : timer.accumulatedSeconds();
        });
  }

  private static Map<String, ScheduledSystem> indexIntervalSystems(Scheduler scheduler) {
    Map<String, ScheduledSystem> byName = new HashMap<>();
    for (ScheduledSystem system : scheduler.registry.systems) {
      if (system.spec.intervalSeconds() != 0) {
        String name = system.spec.qualifiedName();
        for (int suffix = 2; byName.putIfAbsent(name, system) != null; suffix++) {
          name = system.spec.qualifiedName() + "#" + suffix;
        }
      }
    }
    return byName;
  }
}
