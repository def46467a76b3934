package dev.colonnade.ecs.command;

import dev.colonnade.ecs.collection.IntList;
import dev.colonnade.ecs.storage.ComponentStorage;
import dev.colonnade.ecs.storage.EntityIndex;
import dev.colonnade.ecs.storage.EntityRecord;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The sources that despawned targets had, kept for their remove callbacks until the flush ends. */
final class FormerSources {
  private final EntityIndex entities;
  private final Map<Long, List<Long>> sourceIds = new HashMap<>();

  FormerSources(EntityIndex entities) {
    this.entities = entities;
  }

  void addSource(ComponentStorage relation, int target, int source) {
    sourceIds
        .computeIfAbsent(toKey(relation, target), _ -> new ArrayList<>())
        .add(entities.getId(source));
  }

  /** Appends the former sources that still exist to {@code sources}, in link order. */
  void collectSources(ComponentStorage relation, int target, IntList sources) {
    for (long id : sourceIds.getOrDefault(toKey(relation, target), List.of())) {
      if (entities.exists(id)) {
        sources.add(EntityRecord.toIndex(id));
      }
    }
  }

  private static long toKey(ComponentStorage relation, int target) {
    return (long) relation.id << Integer.SIZE | target;
  }

  void clear() {
    if (!sourceIds.isEmpty()) {
      sourceIds.clear();
    }
  }
}
