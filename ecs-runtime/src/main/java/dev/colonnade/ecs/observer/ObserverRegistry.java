package dev.colonnade.ecs.observer;

import dev.colonnade.ecs.collection.ClassMap;
import dev.colonnade.ecs.spi.Signal;
import dev.colonnade.ecs.storage.ComponentStorage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The observers and hooks of one world, and the order in which they run. */
public final class ObserverRegistry {
  public static final Observer[] NO_OBSERVERS = {};

  private final List<Observer> eventObservers = new ArrayList<>();
  private final List<Observer> matchObservers = new ArrayList<>();
  private final List<Observer> stateObservers = new ArrayList<>();

  /** By component id, in registration order. */
  private final List<List<Observer>> byComponent = new ArrayList<>();

  private ClassMap<Observer[]> byEventClass = new ClassMap<>();
  private int registrationCount;
  private int version = 1;

  /** Changes whenever the result of a selection might. */
  public int getVersion() {
    return version;
  }

  public void invalidateSelections() {
    version++;
    byEventClass = new ClassMap<>();
  }

  public void add(Observer observer) {
    observer.registrationOrder = registrationCount++;
    getListFor(observer).add(observer);
    invalidateSelections();
  }

  public void remove(Observer observer) {
    List<Observer> list = getListFor(observer);
    observer.isActive = false;
    int index = list.lastIndexOf(observer);
    if (index >= 0) {
      list.remove(index);
    }
    invalidateSelections();
  }

  public void setActive(Observer observer, boolean isActive) {
    observer.isActive = isActive;
    version++;
  }

  private List<Observer> getListFor(Observer observer) {
    if (observer.component == null) {
      return observer.kind == Signal.Kind.EVENT
          ? eventObservers
          : observer.isMatchObserver() ? matchObservers : stateObservers;
    }
    while (byComponent.size() <= observer.component.id) {
      byComponent.add(new ArrayList<>(0));
    }
    return byComponent.get(observer.component.id);
  }

  private List<Observer> getObservers(ComponentStorage component) {
    return component.id < byComponent.size() ? byComponent.get(component.id) : List.of();
  }

  /** Whether the component has any observer or hook, active or not. */
  public boolean isObserved(ComponentStorage component) {
    return !getObservers(component).isEmpty();
  }

  /** Whether an active observer or hook of the component has exactly this {@code kind}. */
  public boolean hasActive(ComponentStorage component, Signal.Kind kind) {
    List<Observer> observers = getObservers(component);
    for (int index = 0; index < observers.size(); index++) {
      if (observers.get(index).isActive && observers.get(index).kind == kind) {
        return true;
      }
    }
    return false;
  }

  public boolean hasRemoveHook(ComponentStorage component) {
    List<Observer> observers = getObservers(component);
    for (int index = 0; index < observers.size(); index++) {
      Observer observer = observers.get(index);
      if (observer.hookOwner != null && observer.kind == Signal.Kind.REMOVE) {
        return true;
      }
    }
    return false;
  }

  /** Adds the active observers of {@code kind} for a component in a table to {@code selected}. */
  public void collect(
      Signal.Kind kind, ComponentStorage component, int tableId, List<Observer> selected) {
    for (Observer observer : getObservers(component)) {
      if (observer.isActive && observer.kind == kind && observer.mayMatchTable(tableId)) {
        selected.add(observer);
      }
    }
  }

  /**
   * Adds the active match or unmatch observers that an entity of a table can match, and whose
   * result depends on one of the {@code toggled} components. Null stands for a spawn or despawn.
   */
  public void collectMatches(
      Signal.Kind kind,
      ComponentStorage @Nullable [] toggled,
      int tableId,
      List<Observer> selected) {
    for (Observer observer : matchObservers) {
      if (observer.isActive
          && observer.kind == kind
          && observer.mayMatchTable(tableId)
          && (toggled == null
              || !observer.isResolvable()
              || !Collections.disjoint(
                  observer.getFilter().getConditionComponents(), Arrays.asList(toggled)))) {
        selected.add(observer);
      }
    }
  }

  /**
   * Returns observers in the order of their calls: hooks first, or last if {@code hooksLast}. Hooks
   * are ordered by their component's name, because the order of registration varies.
   */
  public static Observer[] toCallOrder(List<Observer> selected, boolean hooksLast) {
    if (selected.size() > 1) {
      selected.sort((first, second) -> {
        if (first.hookOwner == null != (second.hookOwner == null)) {
          return (first.hookOwner == null) == hooksLast ? -1 : 1;
        }
        int byOwner =
            first.hookOwner == null || second.hookOwner == null
                ? 0
                : first.hookOwner.compareTo(second.hookOwner);
        return byOwner != 0
            ? byOwner
            : Integer.compare(first.registrationOrder, second.registrationOrder);
      });
    }
    return selected.toArray(NO_OBSERVERS);
  }

  /** Returns the observers of an event class and of its supertypes, active or not. */
  Observer[] getEventObservers(Class<?> eventClass) {
    Observer[] observers = byEventClass.get(eventClass);
    if (observers == null) {
      List<Observer> selected = new ArrayList<>();
      for (Observer observer : eventObservers) {
        if (Objects.requireNonNull(observer.signal.event()).isAssignableFrom(eventClass)) {
          selected.add(observer);
        }
      }
      observers = toCallOrder(selected, false);
      byEventClass.put(eventClass, observers);
    }
    return observers;
  }

  /** Returns the enter or exit observers of exactly {@code stateType}, active or not. */
  public List<Observer> listStateObservers(Signal.Kind kind, Class<?> stateType) {
    List<Observer> selected = new ArrayList<>(stateObservers);
    selected.removeIf(observer -> observer.kind != kind || observer.signal.event() != stateType);
    return selected;
  }
}
