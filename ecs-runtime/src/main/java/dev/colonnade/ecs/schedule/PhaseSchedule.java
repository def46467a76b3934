package dev.colonnade.ecs.schedule;

import dev.colonnade.ecs.query.QueryLoop;
import dev.colonnade.ecs.spi.LoopBody;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The systems of one phase, in execution order. */
final class PhaseSchedule {
  final String name;
  final ScheduledSystem[] systems;

  // Indexed like systems, plus a null terminator. Non-null for the active systems that can share a
  // scope, so that the executor's loop over them dereferences no ScheduledSystem.
  final @Nullable LoopBody[] bodies;
  final @Nullable QueryLoop[] loops;

  /** The {@link SystemRegistry#revision} that {@link #bodies} and {@link #loops} reflect. */
  private int revision = -1;

  PhaseSchedule(String name, List<ScheduledSystem> systems) {
    this.name = name;
    this.systems = systems.toArray(new ScheduledSystem[0]);
    this.bodies = new LoopBody[systems.size() + 1];
    this.loops = new QueryLoop[systems.size() + 1];
  }

  void refreshArrays(int currentRevision) {
    if (revision != currentRevision) {
      revision = currentRevision;
      for (int index = 0; index < systems.length; index++) {
        SequentialSystem system = systems[index].isActive() ? systems[index].sharedScopeBody : null;
        bodies[index] = system == null ? null : system.loopBody;
        loops[index] = system == null ? null : system.getSharedLoop();
      }
    }
  }

  boolean canShareScope(int index, int currentRevision) {
    return loops[index] != null && revision == currentRevision;
  }
}
