package dev.colonnade.ecs.command;

import dev.colonnade.ecs.AddCause;
import dev.colonnade.ecs.command.TransitionInputs.Write;
import dev.colonnade.ecs.observer.Dispatcher;
import dev.colonnade.ecs.observer.Observer;
import dev.colonnade.ecs.observer.ObserverRegistry;
import dev.colonnade.ecs.scope.Scope;
import dev.colonnade.ecs.spi.Signal;
import dev.colonnade.ecs.storage.ComponentStorage;
import dev.colonnade.ecs.storage.EntityRecord;
import dev.colonnade.ecs.storage.LinkTable;
import dev.colonnade.ecs.storage.Table;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Sets values that are already present, such that callbacks see each value exactly once. */
final class ValueOverwriter {
  private final Scope scope;
  private final CommandBuffer buffer;
  private final TransitionCache transitions;
  private final ObserverRegistry observers;
  private final Dispatcher dispatcher;
  private final EntityReader reader;

  ValueOverwriter(
      Scope scope,
      CommandBuffer buffer,
      TransitionCache transitions,
      ObserverRegistry observers,
      Dispatcher dispatcher,
      EntityReader reader) {
    this.scope = scope;
    this.buffer = buffer;
    this.transitions = transitions;
    this.observers = observers;
    this.dispatcher = dispatcher;
    this.reader = reader;
  }

  /** Writes all values of a call that replace present ones, and then runs their callbacks. */
  void overwriteValues(
      Transition transition,
      int entity,
      @Nullable Record single,
      @Nullable Record @Nullable [] values,
      boolean isObserved) {
    if (isObserved) {
      overwriteObserved(transition, entity, single, values);
      return;
    }
    for (Write write = transition.overwrites; write != null; write = write.next()) {
      overwriteValue(
          entity, write.component(), TransitionInputs.getValue(single, values, write.input()));
    }
  }

  private void overwriteValue(int entity, ComponentStorage component, Record value) {
    component.write(buffer.locate(entity, component), value);
    reader.noteOverwrite(entity, component);
  }

  private void overwriteObserved(
      Transition transition,
      int entity,
      @Nullable Record single,
      @Nullable Record @Nullable [] values) {

    Map<ComponentStorage, Record> oldValues = null;
    Map<ComponentStorage, Record> queued = null;
    for (Write write = transition.overwrites; write != null; write = write.next()) {
      ComponentStorage component = write.component();
      Record value = TransitionInputs.getValue(single, values, write.input());
      if (mustQueue(entity, component, buffer.awaitsCallbacks(entity, component))) {
        queued = queued == null ? new LinkedHashMap<>() : queued;
        queued.put(component, value);
        continue;
      }
      Record oldValue = readOldValue(component, buffer.locate(entity, component));
      if (oldValue != null) {
        oldValues = oldValues == null ? new IdentityHashMap<>(1) : oldValues;
        oldValues.put(component, oldValue);
      }
      overwriteValue(entity, component, value);
    }
    Observer[] callbacks = transition.callbacks.onOverwrite;
    if (queued != null) {
      enqueueInCallbackOrder(entity, new LinkedHashMap<>(queued), callbacks);
    }
    if (callbacks.length != 0 && dispatcher.pushFrame(entity, EntityRecord.NONE, true)) {
      for (Observer observer : callbacks) {
        if (queued == null || !queued.containsKey(observer.component)) {
          dispatcher.invokeForChange(
              observer, oldValues == null ? null : oldValues.get(observer.component));
        }
      }
      dispatcher.popFrame();
    }
  }

  private void enqueueInCallbackOrder(
      int entity, Map<ComponentStorage, Record> values, Observer[] callbacks) {
    for (Observer observer : callbacks) {
      ComponentStorage component = Objects.requireNonNull(observer.component);
      Record value = values.remove(component);
      if (value != null) {
        enqueue(ComponentChange.Kind.OVERWRITE, entity, component, value, AddCause.ADDED);
      }
    }
    values.forEach((component, value) ->
        enqueue(ComponentChange.Kind.OVERWRITE, entity, component, value, AddCause.ADDED));
  }

  /** As {@link #overwriteValues}, for the value of one link. */
  void overwriteLink(int source, ComponentStorage relation, int link, Record value) {
    LinkTable links = relation.getLinkTable();
    if (mustQueue(source, relation, links.getStagingCommand(link) != EntityRecord.NONE)) {
      enqueueLink(
          ComponentChange.Kind.OVERWRITE_LINK, source, relation, link, value, AddCause.ADDED);
      return;
    }
    long location = buffer.locateLink(link, relation);
    Record oldValue = readOldValue(relation, location);
    relation.write(location, value);
    TransitionCallbacks callbacks =
        transitions.resolveSingle(
                ComponentChange.Kind.OVERWRITE_LINK, relation, buffer.getTableId(source))
            .callbacks;
    if (callbacks.isCommandObserved() && dispatcher.pushFrame(source, link, true)) {
      for (Observer observer : callbacks.onSet) {
        dispatcher.invokeForChange(observer, oldValue);
      }
      dispatcher.popFrame();
    }
  }

  /**
   * A value whose callbacks are still to run must not be replaced before them. Nor may a value that
   * both a replace and a remove callback release, once the remove callbacks are running: the new
   * value then gets an add and a remove of its own.
   */
  private boolean mustQueue(int entity, ComponentStorage component, boolean awaitsCallbacks) {
    return observers.isObserved(component)
        && (awaitsCallbacks
            || (reader.isBeingDestroyed(entity)
                && observers.hasActive(component, Signal.Kind.REPLACE)
                && observers.hasActive(component, Signal.Kind.REMOVE)));
  }

  /** Queues a command that gives a link a value. */
  void enqueueLink(
      ComponentChange.Kind kind,
      int source,
      ComponentStorage relation,
      int link,
      Record value,
      AddCause cause) {
    int command = enqueue(kind, source, relation, value, cause);
    buffer.setLink(command, link);
    relation.getLinkTable().setStagingCommand(link, command);
  }

  private int enqueue(
      ComponentChange.Kind kind,
      int entity,
      ComponentStorage component,
      Record value,
      AddCause cause) {
    Transition transition = transitions.resolveSingle(kind, component, buffer.getTableId(entity));
    Table staging = Objects.requireNonNull(transition.staging).reserveRows(1);
    staging.writeRows(component, value, staging.size(), 1);
    return buffer.append(transition, entity, staging.appendStagedRows(1), cause);
  }

  /**
   * Returns the value about to be replaced, or null if no callback takes it or reading it fails.
   */
  @Nullable Record readOldValue(ComponentStorage component, long location) {
    try {
      return observers.hasActive(component, Signal.Kind.REPLACE) ? component.read(location) : null;
    } catch (Throwable failure) {
      scope.fail(failure);
      return null;
    }
  }
}
