package dev.colonnade.ecs.schedule;

import dev.colonnade.ecs.annotation.Phase;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The phases of a frame, in execution order. A frame keeps the instance that it began with. */
final class FrameSchedule {
  /** The first is {@code START}. */
  final PhaseSchedule[] phases;

  /** The fixed phases are those from this index up to, but excluding, {@link #fixedEndIndex}. */
  final int fixedStartIndex;

  final int fixedEndIndex;
  final int renderStartIndex;

  FrameSchedule(PhaseOrder phaseOrder, List<ScheduledSystem> sortedSystems) {
    List<String> names = phaseOrder.getNames();
    Map<String, List<ScheduledSystem>> systemsByPhase = new HashMap<>();
    for (ScheduledSystem system : sortedSystems) {
      systemsByPhase.computeIfAbsent(system.spec.phase(), _ -> new ArrayList<>()).add(system);
    }
    phases = new PhaseSchedule[names.size()];
    Arrays.setAll(
        phases,
        index -> {
          String name = names.get(index);
          return new PhaseSchedule(name, systemsByPhase.getOrDefault(name, List.of()));
        });
    fixedStartIndex = names.indexOf(Phase.FIXED_UPDATE);
    int endIndex = fixedStartIndex;
    while (phaseOrder.isFixed(names.get(endIndex))) {
      endIndex++;
    }
    fixedEndIndex = endIndex;
    renderStartIndex = names.indexOf(Phase.PRE_RENDER);
  }
}
