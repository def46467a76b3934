package dev.colonnade.ecs.schedule;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Formats the text of {@code World.describeSchedule}. It calls no user code. */
final class ScheduleFormatter {
  private ScheduleFormatter() {}

  static String formatSchedule(FrameSchedule schedule, boolean timeScaleIsZero, boolean paused) {
    StringBuilder text = new StringBuilder();
    for (int index = 0; index < schedule.phases.length; index++) {
      PhaseSchedule phase = schedule.phases[index];
      boolean fixed = index >= schedule.fixedStartIndex && index < schedule.fixedEndIndex;
      List<String> phaseReasons = new ArrayList<>();
      if (fixed && timeScaleIsZero) {
        phaseReasons.add("the time scale is 0");
      }
      if (paused && index > 0 && index < schedule.renderStartIndex) {
        phaseReasons.add("the inspector has paused the world");
      }
      text.append(phase.name).append(fixed ? " (fixed)\n" : "\n");
      for (ScheduledSystem system : phase.systems) {
        text.append("  ").append(system.spec.qualifiedName()).append(formatOptions(system));
        text.append(": ").append(formatStatus(system, phaseReasons)).append('\n');
      }
    }
    return text.toString();
  }

  private static String formatOptions(ScheduledSystem system) {
    List<String> options = new ArrayList<>();
    if (system.spec.intervalSeconds() != 0) {
      options.add("every " + system.spec.intervalSeconds() + " s");
    }
    system.stateConditions.forEach(condition -> options.add("in " + formatStateTypes(condition)));
    if (!system.conditions.isEmpty()) {
      options.add("conditional");
    }
    if (system.body instanceof ParallelSystem) {
      options.add("parallel");
    }
    return options.isEmpty() ? "" : " (" + String.join(", ", options) + ")";
  }

  private static String formatStatus(ScheduledSystem system, List<String> phaseReasons) {
    List<String> reasons = new ArrayList<>();
    if (!system.enabled) {
      reasons.add("it is disabled");
    }
    if (!system.moduleEnabled) {
      reasons.add("its module is disabled");
    }
    if (system.completed) {
      reasons.add("it has already run");
    }
    StateCondition unsatisfied = system.findUnsatisfiedState();
    if (unsatisfied != null) {
      reasons.add("the state is not " + formatStateTypes(unsatisfied));
    }
    if (system.conditionWasFalse) {
      reasons.add("its condition was false when last evaluated");
    }
    reasons.addAll(phaseReasons);
    return reasons.isEmpty() ? "active" : "inactive, because " + String.join(" and ", reasons);
  }

  private static String formatStateTypes(StateCondition condition) {
    return condition.stateTypes().stream()
        .map(Class::getSimpleName)
        .collect(Collectors.joining(" or "));
  }
}
