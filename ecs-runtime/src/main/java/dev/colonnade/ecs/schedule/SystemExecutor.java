package dev.colonnade.ecs.schedule;

import dev.colonnade.ecs.query.QueryLoop;
import dev.colonnade.ecs.query.QueryState;
import dev.colonnade.ecs.scope.Failures;
import dev.colonnade.ecs.scope.Scope;
import dev.colonnade.ecs.spi.LoopBody;
import dev.colonnade.ecs.spi.SystemListener;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Runs systems in scopes, and tracks which one is running. It tracks an index, because storing a
 * reference for each system would execute the garbage collector's write barrier.
 */
final class SystemExecutor {
  private final Scope scope;
  private final Clock clock;
  private final SystemRegistry registry;

  // Created once, so that opening a scope allocates nothing. Their arguments are the fields below.
  private final Runnable scheduledTask = this::executeScheduledSystem;
  private final Runnable sharedScopeTask = this::executeSharedScopeSystems;
  private final Runnable manualTask = this::executeManualSystem;

  private PhaseSchedule currentPhase = new PhaseSchedule("", List.of());
  private int currentIndex;

  /** Whether the body or condition of the system at {@link #currentIndex} is executing. */
  private boolean executing;

  /** The system whose body is executing through its handle, outside any phase. */
  private @Nullable ScheduledSystem manualSystem;

  boolean timingEnabled;

  /** Replaced on each change, so that a listener may close a watch. */
  private List<ComponentWatch<?>> watches = List.of();

  private boolean hasWatches;

  final List<SystemListener> listeners = new ArrayList<>();

  SystemExecutor(Scope scope, Clock clock, SystemRegistry registry) {
    this.scope = scope;
    this.clock = clock;
    this.registry = registry;
  }

  @Nullable ScheduledSystem getRunningSystem() {
    return executing ? currentPhase.systems[currentIndex] : manualSystem;
  }

  /**
   * Runs the system at {@code index} if it is due, and any following systems that can share its
   * scope. Returns the index of the next system to run.
   */
  int runSystems(PhaseSchedule phase, int index, float deltaSeconds) {
    ScheduledSystem system = phase.systems[index];
    if (!system.isActive() || scope.isClosed()) {
      return index + 1;
    }
    if (hasWatches) {
      runWatched(
          system,
          () -> {
            if (timingEnabled) {
              runTimed(phase, index, deltaSeconds);
            } else {
              runInScope(scheduledTask, phase, index, deltaSeconds);
            }
          });
      return index + 1;
    }
    if (timingEnabled) {
      return runTimed(phase, index, deltaSeconds);
    }
    if (phase.canShareScope(index, registry.revision)) {
      return runInScope(sharedScopeTask, phase, index, deltaSeconds);
    }
    runInScope(scheduledTask, phase, index, deltaSeconds);
    if (system.tryEnableSharedScope()) {
      registry.revision++;
    }
    return index + 1;
  }

  void setWatchEnabled(ComponentWatch<?> watch, boolean enabled) {
    if (!scope.isClosed()) {
      scope.requireMutable("open or close a watch");
    }
    watches = new ArrayList<>(watches);
    watches.remove(watch);
    if (enabled) {
      watches.add(watch);
    }
    hasWatches = !watches.isEmpty();
    registry.revision++; // Ends a shared scope after the running system.
  }

  /** Reports the changes of {@code task}, also if it throws. */
  private void runWatched(ScheduledSystem system, Runnable task) {
    watches.forEach(ComponentWatch::resetBaseline);
    Throwable failure = null;
    try {
      task.run();
    } catch (Throwable thrown) {
      failure = thrown;
    }
    for (ComponentWatch<?> watch : watches) {
      try {
        if (watches.contains(watch)) {
          scope.run(() -> watch.reportChange(system.spec.qualifiedName()));
        }
      } catch (Throwable thrown) {
        failure = Failures.merge(failure, thrown);
      }
    }
    Failures.throwIfPresent(failure);
  }

  private int runTimed(PhaseSchedule phase, int index, float deltaSeconds) {
    ScheduledSystem system = phase.systems[index];
    for (int position = 0; position < listeners.size(); position++) {
      listeners.get(position).beginSystem();
    }
    system.examinedRowCount = 0;
    long startNanos = System.nanoTime();
    try {
      return runInScope(scheduledTask, phase, index, deltaSeconds);
    } finally {
      system.totalNanos += System.nanoTime() - startNanos;
      for (int position = 0; position < listeners.size(); position++) {
        listeners.get(position).endSystem(system, system.examinedRowCount);
      }
    }
  }

  /** Runs the body regardless of the system's enabled flags, interval and condition. */
  void runManually(ScheduledSystem system, float deltaSeconds) {
    if (hasWatches) {
      runWatched(system, () -> runManualScope(system, deltaSeconds));
    } else {
      runManualScope(system, deltaSeconds);
    }
  }

  private void runManualScope(ScheduledSystem system, float deltaSeconds) {
    clock.deltaSeconds = deltaSeconds;
    manualSystem = system;
    try {
      scope.run(manualTask);
    } catch (Throwable failure) {
      throw rethrowWithSystemName(failure, system);
    }
  }

  private int runInScope(Runnable task, PhaseSchedule phase, int index, float deltaSeconds) {
    // A world.later task can run a nested frame before scope.run returns to an outer call.
    int outerIndex = currentIndex;
    if (currentPhase != phase) {
      currentPhase = phase;
    }
    currentIndex = index;
    clock.deltaSeconds = deltaSeconds;
    try {
      scope.run(task);
      return currentIndex + 1;
    } catch (Throwable failure) {
      throw rethrowWithSystemName(failure, phase.systems[currentIndex]);
    } finally {
      currentIndex = outerIndex;
    }
  }

  private void executeScheduledSystem() {
    ScheduledSystem system = currentPhase.systems[currentIndex];
    SequentialSystem sharedScopeBody = system.sharedScopeBody;
    // As in a shared scope, a system without rows is skipped and so resolves no resources.
    if (sharedScopeBody != null && !sharedScopeBody.getSharedLoop().restart()) {
      return;
    }
    executing = true;
    system.openEventReaders();
    try {
      if (system.tryBeginRun(clock)) {
        system.body.run();
        QueryState query = listeners.isEmpty() ? null : system.body.getQuery();
        if (query != null) {
          system.examinedRowCount = query.countExaminedRows();
        }
      }
    } finally {
      executing = false;
      system.closeEventReaders();
    }
  }

  /**
   * Runs consecutive systems in one scope, up to the first that queues work or changes the
   * registry. Leaves the index of the last one in {@link #currentIndex}.
   */
  @SuppressWarnings("NullAway") // bodies[index] is non-null wherever loops[index] is.
  private void executeSharedScopeSystems() {
    LoopBody[] bodies = currentPhase.bodies;
    QueryLoop[] loops = currentPhase.loops;
    int revision = registry.revision;
    executing = true;
    try {
      for (int index = currentIndex; loops[index] != null; index++) {
        QueryLoop loop = loops[index];
        currentIndex = index;
        if (loop.restart()) {
          bodies[index].run(loop);
          if (revision != registry.revision || scope.hasPendingWork()) {
            break;
          }
        }
      }
    } finally {
      executing = false;
    }
  }

  private void executeManualSystem() {
    ScheduledSystem system = Objects.requireNonNull(manualSystem);
    system.openEventReaders();
    try {
      system.body.run();
    } finally {
      system.closeEventReaders();
      manualSystem = null;
    }
  }

  private static RuntimeException rethrowWithSystemName(Throwable failure, ScheduledSystem system) {
    return Failures.rethrow(Failures.addNote(failure, "the system " + system.spec.qualifiedName()));
  }
}
