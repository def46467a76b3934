package dev.colonnade.ecs.command;

import dev.colonnade.ecs.observer.Observer;
import dev.colonnade.ecs.observer.ObserverRegistry;
import dev.colonnade.ecs.spi.Signal;
import dev.colonnade.ecs.storage.ComponentRegistry;
import dev.colonnade.ecs.storage.ComponentStorage;
import dev.colonnade.ecs.storage.EntityRecord;
import dev.colonnade.ecs.storage.Table;
import dev.colonnade.ecs.storage.TableEdge;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The observers and hooks that one transition calls, selected again when the registry changes. */
final class TransitionCallbacks {
  /** Remove and unmatch callbacks, which run before the change is applied. */
  Observer[] before = ObserverRegistry.NO_OBSERVERS;

  /** Add and match callbacks. */
  Observer[] onAdd = ObserverRegistry.NO_OBSERVERS;

  /** Set callbacks that run when the command is applied. */
  Observer[] onSet = ObserverRegistry.NO_OBSERVERS;

  /** Set callbacks that run inside the call, for the values that it overwrites in place. */
  Observer[] onOverwrite = ObserverRegistry.NO_OBSERVERS;

  /** The components that it adds or removes, or null for a spawn or despawn. */
  final ComponentStorage @Nullable [] toggled;

  private final ObserverRegistry registry;
  private final ComponentRegistry components;
  private final ComponentChange change;
  private final TableEdge edge;

  /** The components whose values the call overwrites, or whose links it adds or removes. */
  private final List<ComponentStorage> updated;

  private int selectedVersion;
  private boolean isCallObserved;
  private boolean isCommandObserved;

  TransitionCallbacks(
      ObserverRegistry registry,
      ComponentRegistry components,
      ComponentChange change,
      TableEdge edge,
      List<ComponentStorage> updated) {
    this.registry = registry;
    this.components = components;
    this.change = change;
    this.edge = edge;
    this.updated = updated;
    this.toggled =
        change.kind() == ComponentChange.Kind.DESPAWN || edge.from.id == EntityRecord.NO_TABLE
            ? null
            : change.getTouched().toArray(new ComponentStorage[0]);
  }

  /** Whether the call can run any callback, now or in the flush. Refreshes the selections. */
  boolean isCallObserved() {
    refreshSelections();
    return isCallObserved;
  }

  /** Whether applying the queued command can run any callback. Refreshes the selections. */
  boolean isCommandObserved() {
    refreshSelections();
    return isCommandObserved;
  }

  void refreshSelections() {
    if (selectedVersion != registry.getVersion()) {
      selectObservers();
    }
  }

  private void selectObservers() {
    selectedVersion = registry.getVersion();
    boolean isDespawn = change.kind() == ComponentChange.Kind.DESPAWN;
    boolean isStructural = change.kind() == ComponentChange.Kind.STRUCTURAL;
    List<Observer> beforeList = collect(Signal.Kind.REMOVE, change.removed(), edge.from);
    List<Observer> addList = collect(Signal.Kind.ADD, change.added(), edge.to);
    List<Observer> setList = collect(Signal.Kind.SET, change.supplied(), edge.to);
    if (change.isOverwrite()) {
      setList.addAll(collect(Signal.Kind.REPLACE, change.supplied(), edge.to));
    }
    for (ComponentStorage component : components.getExternal()) {
      if (isDespawn && component.isSparse()) {
        registry.collect(Signal.Kind.REMOVE, component, edge.from.id, beforeList);
      }
    }
    if (isDespawn || (isStructural && toggled != null)) {
      registry.collectMatches(Signal.Kind.UNMATCH, toggled, edge.from.id, beforeList);
    }
    if (isStructural) {
      registry.collectMatches(Signal.Kind.MATCH, toggled, edge.to.id, addList);
    }
    List<Observer> overwriteList = collect(Signal.Kind.SET, updated, edge.to);
    overwriteList.addAll(collect(Signal.Kind.REPLACE, updated, edge.to));
    before = ObserverRegistry.toCallOrder(beforeList, true);
    onAdd = ObserverRegistry.toCallOrder(addList, false);
    onSet = ObserverRegistry.toCallOrder(setList, false);
    onOverwrite = ObserverRegistry.toCallOrder(overwriteList, false);
    isCommandObserved = before.length + onAdd.length + onSet.length != 0;
    isCallObserved = isCommandObserved;
    for (ComponentStorage component : updated) {
      isCallObserved |= registry.isObserved(component);
    }
  }

  /** A multiple relation fires its callbacks for each link, and not for its tag. */
  private List<Observer> collect(Signal.Kind kind, List<ComponentStorage> changed, Table table) {
    List<Observer> selected = new ArrayList<>();
    for (ComponentStorage component : changed) {
      if (!component.isMultiple() || change.kind() != ComponentChange.Kind.STRUCTURAL) {
        registry.collect(kind, component, table.id, selected);
      }
    }
    return selected;
  }
}
