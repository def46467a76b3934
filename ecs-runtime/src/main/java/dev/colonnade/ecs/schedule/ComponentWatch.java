package dev.colonnade.ecs.schedule;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.WatchHandle;
import dev.colonnade.ecs.WatchedChange;
import dev.colonnade.ecs.spi.ComponentDefinition;
import dev.colonnade.ecs.storage.ComponentRegistry;
import dev.colonnade.ecs.value.PrototypeCopier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Compares one component of one entity before and after each system. */
public final class ComponentWatch<T extends Record> implements WatchHandle {
  private final SystemExecutor executor;
  private final PrototypeCopier copier;
  private final Entity entity;
  private final Class<T> type;
  private final ComponentDefinition<?, ?> definition;
  private final Consumer<? super WatchedChange<T>> listener;
  private @Nullable T baseline;

  public ComponentWatch(
      Scheduler scheduler,
      PrototypeCopier copier,
      Entity entity,
      Class<T> type,
      Consumer<? super WatchedChange<T>> listener) {
    this.executor = scheduler.executor;
    this.copier = copier;
    this.entity = entity;
    this.type = type;
    this.definition = ComponentRegistry.getDefinition(type);
    this.listener = listener;
    resetBaseline();
    executor.setWatchEnabled(this, true);
  }

  private @Nullable T readValue() {
    return entity.isAlive() ? entity.find(type) : null;
  }

  void resetBaseline() {
    T value = readValue();
    baseline = value == null ? null : type.cast(copier.copy(definition, value));
  }

  void reportChange(String systemName) {
    T before = baseline;
    if (!copier.equalsCopy(definition, before, readValue())) {
      resetBaseline();
      listener.accept(new WatchedChange<>(systemName, before, baseline));
    }
  }

  @Override
  public void close() {
    executor.setWatchEnabled(this, false);
  }
}
