package dev.colonnade.ecs.schedule;

import dev.colonnade.ecs.event.EventCursor;
import dev.colonnade.ecs.scope.Scope;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A world's systems and phases, and the cached schedule that results from them. */
public final class SystemRegistry {
  /** In ascending order of sequence number. */
  final List<ScheduledSystem> systems = new ArrayList<>();

  final PhaseOrder phaseOrder = new PhaseOrder();

  /** Incremented whenever the shared-scope arrays of a {@link PhaseSchedule} become stale. */
  int revision;

  /** Whether a {@code START} system was enabled since that phase last ran. */
  boolean startPhasePending;

  private final Scope scope;
  private final Predicate<Object> isModuleImported;
  private @Nullable FrameSchedule cachedSchedule;
  private long nextSequenceNumber;

  public SystemRegistry(Scope scope, Predicate<Object> isModuleImported) {
    this.scope = scope;
    this.isModuleImported = isModuleImported;
  }

  public ScheduledSystem addSystem(SystemSpec spec, SystemBody body) {
    ScheduledSystem system = new ScheduledSystem(nextSequenceNumber++, spec, body);
    systems.add(system);
    invalidateSchedule();
    return system;
  }

  /** Also disables the system, because a frame in progress keeps its schedule. */
  public void removeSystem(ScheduledSystem removed) {
    setEnabled(removed, false, false);
    for (EventCursor<?> reader : removed.eventReaders) {
      reader.detachFromSystem();
    }
    systems.remove(systems.lastIndexOf(removed));
    SystemId removedId = removed.spec.id();
    for (ScheduledSystem system : systems) {
      for (OrderConstraint constraint : system.spec.constraints()) {
        if (removedId.name().equals(constraint.systemName())) {
          system.removedTargets.add(removedId);
        }
      }
    }
    invalidateSchedule();
  }

  public void setEnabled(ScheduledSystem system, boolean enabled, boolean moduleEnabled) {
    system.enabled = enabled;
    system.moduleEnabled = moduleEnabled;
    revision++;
    startPhasePending |= system.isStartSystem && system.isActive();
    system.refreshEventReaders();
  }

  /** Inserts a condition at {@code index} in the order of evaluation. */
  public void addCondition(ScheduledSystem system, int index, BooleanSupplier condition) {
    system.conditions.add(index, condition);
    system.markConditional();
    revision++;
  }

  public void addStateCondition(ScheduledSystem system, StateCondition condition) {
    system.stateConditions.add(condition);
    system.markConditional();
    system.refreshEventReaders();
    revision++;
  }

  public void addEventReader(ScheduledSystem system, EventCursor<?> reader) {
    reader.attachToSystem(system.spec.qualifiedName(), system.getModuleKey());
    system.eventReaders = Arrays.copyOf(system.eventReaders, system.eventReaders.length + 1);
    system.eventReaders[system.eventReaders.length - 1] = reader;
    system.markConditional();
  }

  /** Call it whenever a state's value was replaced. */
  public void refreshEventReaders() {
    for (int index = 0; index < systems.size(); index++) {
      systems.get(index).refreshEventReaders();
    }
  }

  public void addPhaseAfter(String name, String phase) {
    Objects.requireNonNull(name, "name");
    Objects.requireNonNull(phase, "phase");
    scope.requireMutable("add a phase");
    phaseOrder.addPhaseAfter(name, phase);
    invalidateSchedule();
  }

  /** Makes the next frame sort the systems again. */
  public void invalidateSchedule() {
    cachedSchedule = null;
  }

  FrameSchedule getSchedule() {
    if (cachedSchedule == null) {
      cachedSchedule = buildSchedule();
    }
    return cachedSchedule;
  }

  /** Has no side effect. Throws on an unknown phase or name, and on conflicting constraints. */
  FrameSchedule buildSchedule() {
    DependencyGraph graph = new DependencyGraph(systems, phaseOrder, isModuleImported);
    return new FrameSchedule(phaseOrder, SystemSorter.sortSystems(graph));
  }
}
