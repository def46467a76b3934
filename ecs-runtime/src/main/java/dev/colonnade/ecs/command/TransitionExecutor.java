package dev.colonnade.ecs.command;

import dev.colonnade.ecs.AddCause;
import dev.colonnade.ecs.command.TransitionInputs.Write;
import dev.colonnade.ecs.observer.ObserverRegistry;
import dev.colonnade.ecs.scope.Scope;
import dev.colonnade.ecs.storage.ComponentStorage;
import dev.colonnade.ecs.storage.EntityIndex;
import dev.colonnade.ecs.storage.Table;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Executes a transition whose values are complete and valid. The steps are: reserve rows, in the
 * target tables or in staging; write the values; move or enqueue. Lookups and {@link BulkSpawner}
 * call the same steps, and write the values themselves.
 */
final class TransitionExecutor {
  private final EntityIndex entities;
  private final Scope scope;
  private final ObserverRegistry observers;
  private final CommandBuffer buffer;
  private final IndexUpdater indexes;
  private final ValueOverwriter overwriter;
  private final LinkWriter links;

  TransitionExecutor(
      EntityIndex entities,
      Scope scope,
      ObserverRegistry observers,
      CommandBuffer buffer,
      IndexUpdater indexes,
      ValueOverwriter overwriter,
      LinkWriter links) {
    this.entities = entities;
    this.scope = scope;
    this.observers = observers;
    this.buffer = buffer;
    this.indexes = indexes;
    this.overwriter = overwriter;
    this.links = links;
  }

  /**
   * Changes one entity, which for a spawn is a reserved one. A change that runs callbacks gets a
   * scope, so it is queued, and their exceptions reach the caller.
   */
  void execute(
      Transition transition,
      int entity,
      @Nullable Record single,
      @Nullable Record @Nullable [] values,
      AddCause cause) {
    if (isObserved(transition)) {
      executeInScope(transition, entity, single, values, cause);
    } else {
      executeSteps(transition, entity, single, values, cause, false);
    }
  }

  /** Whether the call can run any callback, now or in the flush. */
  boolean isObserved(Transition transition) {
    if (transition.unobservedVersion == observers.getVersion()) {
      return false;
    }
    if (transition.callbacks.isCallObserved()) {
      return true;
    }
    transition.unobservedVersion = observers.getVersion();
    return false;
  }

  private void executeInScope(
      Transition transition,
      int entity,
      @Nullable Record single,
      @Nullable Record @Nullable [] values,
      AddCause cause) {
    scope.enter();
    try {
      executeSteps(transition, entity, single, values, cause, true);
    } catch (Throwable failure) {
      scope.fail(failure);
    }
    scope.exit();
  }

  private void executeSteps(
      Transition transition,
      int entity,
      @Nullable Record single,
      @Nullable Record @Nullable [] values,
      AddCause cause,
      boolean isObserved) {
    if (!transition.hasSideEffects) {
      changeStructure(transition, entity, single, values, cause);
      return;
    }
    if (transition.isRemoval) {
      removeFromIndexes(entity, transition.inputs.removedIndexed);
    }
    changeStructure(transition, entity, single, values, cause);
    if (transition.inputs.hasLinks || transition.inputs.indexed.length != 0) {
      addToIndexes(entity, transition.inputs, single, values, cause);
    }
    overwriter.overwriteValues(transition, entity, single, values, isObserved);
  }

  private void changeStructure(
      Transition transition,
      int entity,
      @Nullable Record single,
      @Nullable Record @Nullable [] values,
      AddCause cause) {
    if (transition.isStructural) {
      Table staging = reserveRows(transition, 1);
      writeValues(transition, staging, single, values, 1);
      commitEntity(transition, entity, staging, cause);
    }
  }

  private void removeFromIndexes(int entity, ComponentStorage[] removed) {
    for (ComponentStorage component : removed) {
      links.removeAllLinks(entity, component);
      indexes.removeValue(entity, component);
    }
  }

  private void addToIndexes(
      int entity,
      TransitionInputs inputs,
      @Nullable Record single,
      @Nullable Record @Nullable [] values,
      AddCause cause) {
    indexes.putValues(entity, inputs, single, values);
    for (int position = inputs.components.length;
        inputs.hasLinks && values != null && position < values.length;
        position++) {
      links.setLink(entity, Objects.requireNonNull(values[position]), cause);
    }
  }

  /** Gives every entity of the transition's table the same values. See {@link #canChangeTable}. */
  void executeForTable(Transition transition, Record @Nullable [] values) {
    int count = transition.from.size();
    if (transition.isStructural) {
      Table staging = reserveRows(transition, count);
      writeValues(transition, staging, null, values, count);
      if (scope.isIdle()) {
        transition.edge.moveAllEntities(0);
      } else {
        buffer.appendForTable(transition, staging == null ? 0 : staging.appendStagedRows(count));
      }
    }
    for (Write write = transition.overwrites; write != null; write = write.next()) {
      transition.to.overwriteRows(
          write.component(),
          TransitionInputs.getValue(null, values, write.input()),
          transition.to.size() - count,
          count);
    }
  }

  /** Whether {@link #executeForTable} equals {@link #execute} for each row of the table. */
  boolean canChangeTable(Transition transition) {
    TransitionInputs inputs = transition.inputs;
    if (inputs.hasLinks
        || transition.sparseConditions != null
        || inputs.defaulted.length + inputs.indexed.length + inputs.removedIndexed.length != 0) {
      return false;
    }
    // Every despawned or changed row has a command, so an empty buffer spares the scan.
    return scope.isIdle()
        ? !transition.callbacks.isCallObserved()
        : inputs.overwrites == null && (buffer.size() == 0 || transition.from.isSettled());
  }

  /**
   * Reserves {@code count} rows for the added values. Returns the staging table that has them, or
   * null if they are at the end of the target tables or the transition adds no value.
   */
  @Nullable Table reserveRows(Transition transition, int count) {
    if (scope.isIdle()) {
      transition.reserveRows(count);
      return null;
    }
    return transition.staging == null ? null : transition.staging.reserveRows(count);
  }

  /** Returns the table whose reserved rows take the value of an added component. */
  static Table getTargetTable(
      Transition transition, @Nullable Table staging, ComponentStorage component) {
    if (staging != null) {
      return staging;
    }
    return component.sparseSet == null ? transition.to : component.sparseSet.table;
  }

  private static void writeValues(
      Transition transition,
      @Nullable Table staging,
      @Nullable Record single,
      @Nullable Record @Nullable [] values,
      int count) {
    try {
      for (Write write = transition.writes; write != null; write = write.next()) {
        Record value =
            write.constant() != null
                ? write.constant()
                : TransitionInputs.getValue(single, values, write.input());
        Table table = getTargetTable(transition, staging, write.component());
        table.writeRows(write.component(), value, table.size(), count);
      }
    } catch (Throwable failure) {
      clearReservedRows(transition, staging, count);
      throw failure;
    }
  }

  private static void clearReservedRows(Transition transition, @Nullable Table staging, int count) {
    for (Write write = transition.writes; write != null; write = write.next()) {
      Table table = getTargetTable(transition, staging, write.component());
      table.clearReferences(table.size(), table.size() + count);
    }
  }

  /** Moves an entity into the reserved rows or, in a scope, queues that move. */
  void commitEntity(Transition transition, int entity, @Nullable Table staging, AddCause cause) {
    if (transition.isSpawn) {
      entities.activate(entity);
    }
    if (scope.isIdle()) {
      transition.moveEntity(entity);
    } else {
      buffer.append(transition, entity, staging == null ? 0 : staging.appendStagedRows(1), cause);
    }
  }
}
