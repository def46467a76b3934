package dev.colonnade.ecs.schedule;

import java.util.List;
import java.util.stream.Collectors;

/** The current timer values of a system that has an interval. */
public record IntervalTimer(SystemId system, double secondsSinceRun, double accumulatedSeconds) {

  public static List<IntervalTimer> listTimers(Scheduler scheduler) {
    return scheduler.registry.systems.stream()
        .filter(system -> system.spec.intervalSeconds() != 0)
        .map(system ->
            new IntervalTimer(system.spec.id(), system.secondsSinceRun, system.accumulatedSeconds))
        .collect(Collectors.toList());
  }
}
