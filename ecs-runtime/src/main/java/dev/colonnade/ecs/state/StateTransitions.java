package dev.colonnade.ecs.state;

import dev.colonnade.ecs.DespawnOnExit;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.observer.Dispatcher;
import dev.colonnade.ecs.observer.Observer;
import dev.colonnade.ecs.observer.ObserverRegistry;
import dev.colonnade.ecs.resource.Resources;
import dev.colonnade.ecs.scope.Scope;
import dev.colonnade.ecs.spi.Signal;
import dev.colonnade.ecs.spi.StateDefinition;
import dev.colonnade.ecs.storage.ComponentStorage;
import dev.colonnade.ecs.storage.EntityRecord;
import dev.colonnade.ecs.storage.Storage;
import dev.colonnade.ecs.storage.Table;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Changes the value of a state: exit callbacks, despawns, then enter callbacks. */
public final class StateTransitions {
  private static final String KEY_SEPARATOR = "\n";

  private final StateRegistry states;
  private final Resources resources;
  private final Storage storage;
  private final Scope scope;
  private final ObserverRegistry observers;
  private final Dispatcher dispatcher;
  private final Runnable changeListener;

  /** {@code changeListener} runs whenever a value was replaced, before any enter callback. */
  public StateTransitions(
      StateRegistry states,
      Resources resources,
      Storage storage,
      Scope scope,
      ObserverRegistry observers,
      Dispatcher dispatcher,
      Runnable changeListener) {
    this.states = states;
    this.resources = resources;
    this.storage = storage;
    this.scope = scope;
    this.observers = observers;
    this.dispatcher = dispatcher;
    this.changeListener = changeListener;
  }

  /** One scope spans the transition, so a {@code setState} in a callback starts after its end. */
  public void setState(Record value) {
    Class<?> stateInterface = states.getStateInterface(value.getClass());
    scope.runLater(() -> {
      scope.requireMutable("set a state");
      scope.run(() -> runTransition(states.getHierarchy(stateInterface), value));
    });
  }

  public void replaceState(StateDefinition<?> definition, @Nullable Object value) {
    scope.requireMutable("set a state");
    states.register(definition);
    storeValue(definition.getType(), value);
  }

  private void storeValue(Class<?> stateInterface, @Nullable Object value) {
    if (value == null) {
      resources.remove(stateInterface);
    } else {
      resources.set(stateInterface, value);
    }
    changeListener.run();
  }

  private void runTransition(StateHierarchy hierarchy, Record newValue) {
    Object oldValue = resources.find(hierarchy.root);
    if (newValue.equals(oldValue)) {
      return;
    }
    if (oldValue != null) {
      List<Class<?>> exitedTypes = listExclusiveTypes(hierarchy, oldValue, newValue);
      List<String> exitedKeys = new ArrayList<>();
      for (int index = exitedTypes.size() - 1; index >= 0; index--) {
        runCallbacks(Signal.Kind.EXIT, exitedTypes.get(index), oldValue);
        exitedKeys.add(hierarchy.getKey(exitedTypes.get(index)));
      }
      despawnEntities(exitedKeys);
    }
    storeValue(hierarchy.root, newValue);
    for (Class<?> type : listExclusiveTypes(hierarchy, newValue, oldValue)) {
      runCallbacks(Signal.Kind.ENTER, type, newValue);
    }
  }

  /**
   * Lists the interfaces of {@code value} that {@code other} lacks, outermost first, then its
   * record type.
   */
  private static List<Class<?>> listExclusiveTypes(
      StateHierarchy hierarchy, Object value, @Nullable Object other) {
    List<Class<?>> types = new ArrayList<>(hierarchy.types);
    types.removeIf(
        type -> !type.isInstance(value) || (type.isInterface() && type.isInstance(other)));
    return types;
  }

  /** Flushes after each callback, so that the queries of the next one see its changes. */
  private void runCallbacks(Signal.Kind kind, Class<?> type, Object value) {
    for (Observer observer : observers.listStateObservers(kind, type)) {
      dispatcher.invokeDirectly(observer, EntityRecord.NONE, value);
      scope.flushChanges();
    }
  }

  private void despawnEntities(List<String> exitedKeys) {
    ComponentStorage component = storage.components.get(DespawnOnExit.class);
    List<Entity> selected = new ArrayList<>();
    for (Table table : storage.tables.getActive()) {
      for (int row = 0; component.isIn(table.id) && row < table.size(); row++) {
        DespawnOnExit value =
            (DespawnOnExit) component.read(storage.locate(table.getKey(row), component));
        if (containsAnyKey(value, exitedKeys)) {
          selected.add(table.getEntity(row));
        }
      }
    }
    selected.forEach(Entity::despawn);
    scope.flushChanges();
  }

  public void addDespawnOnExit(Entity entity, Class<?> stateType) {
    String key = states.getHierarchy(stateType).getKey(stateType);
    DespawnOnExit previous = entity.find(DespawnOnExit.class);
    if (previous == null || previous.states() == null) {
      entity.set(new DespawnOnExit(key));
    } else if (!containsAnyKey(previous, List.of(key))) {
      entity.set(new DespawnOnExit(previous.states() + KEY_SEPARATOR + key));
    }
  }

  private static boolean containsAnyKey(DespawnOnExit value, List<String> keys) {
    for (String key : String.valueOf(value.states()).split(KEY_SEPARATOR, -1)) {
      if (keys.contains(key)) {
        return true;
      }
    }
    return false;
  }
}
