package dev.colonnade.ecs.world;

import dev.colonnade.ecs.observer.Dispatcher;
import dev.colonnade.ecs.schedule.Scheduler;
import java.util.HashMap;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** The queries that {@code of(world)} returns again. Synchronized for parallel systems. */
final class QueryCache {
  private final Scheduler scheduler;
  private final Dispatcher dispatcher;
  private final Map<Class<?>, Object> worldQueries = new HashMap<>();

  /** The queries with change terms, by the system or callback that owns their baselines. */
  private final Map<Object, Map<Class<?>, Object>> queriesByOwner = new WeakHashMap<>();

  QueryCache(Scheduler scheduler, Dispatcher dispatcher) {
    this.scheduler = scheduler;
    this.dispatcher = dispatcher;
  }

  synchronized <Q> @Nullable Q findQuery(Class<Q> type, boolean hasChangeTerms) {
    Map<Class<?>, Object> queries = findQueries(hasChangeTerms);
    return queries == null ? null : type.cast(queries.get(type));
  }

  synchronized <Q> Q putQuery(Class<Q> type, boolean hasChangeTerms, Q query) {
    Map<Class<?>, Object> queries = findQueries(hasChangeTerms);
    Object previous = queries == null ? null : queries.putIfAbsent(type, query);
    return previous == null ? query : type.cast(previous);
  }

  private @Nullable Map<Class<?>, Object> findQueries(boolean hasChangeTerms) {
    if (!hasChangeTerms) {
      return worldQueries;
    }
    Object owner = dispatcher.getRunningObserver();
    owner = owner != null ? owner : scheduler.getRunningSystem();
    return owner == null ? null : queriesByOwner.computeIfAbsent(owner, _ -> new HashMap<>());
  }
}
