package dev.colonnade.ecs.module;

import dev.colonnade.ecs.ObserverHandle;
import dev.colonnade.ecs.observer.MatchActivator;
import dev.colonnade.ecs.observer.Observer;
import dev.colonnade.ecs.observer.ObserverRegistry;

/** The handle of an observer. */
final class RegisteredObserver extends ModuleMember implements ObserverHandle {
  private final ObserverRegistry registry;
  private final MatchActivator matchActivator;
  private final Observer observer;

  RegisteredObserver(
      ImportedModule<?> module,
      String name,
      ObserverRegistry registry,
      MatchActivator matchActivator,
      Observer observer) {
    super(module, module.observers, name);
    this.registry = registry;
    this.observer = observer;
    this.matchActivator = matchActivator;
    registry.add(observer);
    registry.setActive(observer, false);
  }

  @Override
  void applyEnabledFlags(boolean memberEnabled, boolean moduleEnabled) {
    if (observer.isMatchObserver()) {
      matchActivator.requestActivity(observer, memberEnabled && moduleEnabled);
    } else {
      registry.setActive(observer, memberEnabled && moduleEnabled);
    }
  }

  @Override
  void commitEnabledFlags() {
    if (observer.isMatchObserver()) {
      matchActivator.commitRequests();
    }
  }

  @Override
  void unregister() {
    matchActivator.cancelRequest(observer);
    registry.remove(observer);
  }
}
