package dev.colonnade.ecs.observer;

import dev.colonnade.ecs.scope.Scope;
import dev.colonnade.ecs.spi.Signal;
import dev.colonnade.ecs.storage.Storage;
import dev.colonnade.ecs.storage.Table;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Activates and deactivates match and unmatch observers so that their calls stay paired. It does so
 * only between scopes, where no change is partly reported.
 */
public final class MatchActivator {
  private final Storage storage;
  private final ObserverRegistry registry;
  private final Dispatcher dispatcher;
  private final Scope scope;
  private final Map<Observer, Boolean> requestedActivity = new LinkedHashMap<>();

  public MatchActivator(
      Storage storage, ObserverRegistry registry, Dispatcher dispatcher, Scope scope) {
    this.storage = storage;
    this.registry = registry;
    this.dispatcher = dispatcher;
    this.scope = scope;
  }

  /** Takes effect after {@link #commitRequests}. */
  public void requestActivity(Observer observer, boolean isActive) {
    requestedActivity.put(observer, isActive);
  }

  public void cancelRequest(Observer observer) {
    requestedActivity.remove(observer);
  }

  /** Applies all requests together, once no scope is open. */
  public void commitRequests() {
    if (!requestedActivity.isEmpty()) {
      scope.runLater(() -> scope.run(this::applyRequests));
    }
  }

  private void applyRequests() {
    List<Observer> activated = new ArrayList<>();
    List<Observer> deactivated = new ArrayList<>();
    requestedActivity.forEach((observer, isActive) -> {
      if (observer.isActive != isActive) {
        (isActive ? activated : deactivated).add(observer);
      }
    });
    requestedActivity.clear();
    activated.forEach(observer -> registry.setActive(observer, true));
    for (Observer observer : deactivated) {
      if (observer.kind == Signal.Kind.UNMATCH) {
        invokeForMatchingEntities(observer);
      }
      registry.setActive(observer, false);
    }
    for (Observer observer : activated) {
      if (observer.kind == Signal.Kind.MATCH) {
        invokeForMatchingEntities(observer);
      }
    }
  }

  /** Includes the entities that these calls despawn, because the flush unmatches them. */
  private void invokeForMatchingEntities(Observer observer) {
    for (Table table : new ArrayList<>(storage.tables.getActive())) {
      for (int row = 0; row < table.size() && observer.mayMatchTable(table.id); row++) {
        dispatcher.invokeDirectly(observer, table.getKey(row), null);
      }
    }
  }
}
