package dev.colonnade.ecs.command;

import dev.colonnade.ecs.RemoveCause;
import dev.colonnade.ecs.collection.IntList;
import dev.colonnade.ecs.scope.Failures;
import dev.colonnade.ecs.scope.Scope;
import dev.colonnade.ecs.storage.ComponentStorage;
import dev.colonnade.ecs.storage.EntityIndex;
import dev.colonnade.ecs.storage.EntityRecord;
import dev.colonnade.ecs.storage.RelationIndex;
import dev.colonnade.ecs.storage.Storage;
import dev.colonnade.ecs.storage.Table;
import java.util.List;

/** Despawns entities, with everything that cascades from them. */
public final class Despawner {
  private static final int MAX_CLEAR_ROUNDS = 100;

  private final Storage storage;
  private final EntityIndex entities;
  private final Scope scope;
  private final CommandBuffer buffer;
  private final TransitionCache transitions;
  private final IndexUpdater indexes;
  private final EntityCommands commands;
  private final FormerSources formerSources;

  /** The despawned entities that still have sources, from the first one down. */
  private final IntList path = new IntList();

  Despawner(
      Storage storage,
      Scope scope,
      CommandBuffer buffer,
      TransitionCache transitions,
      IndexUpdater indexes,
      EntityCommands commands,
      FormerSources formerSources) {
    this.storage = storage;
    this.entities = storage.entities;
    this.scope = scope;
    this.buffer = buffer;
    this.transitions = transitions;
    this.indexes = indexes;
    this.commands = commands;
    this.formerSources = formerSources;
  }

  /** Despawns an entity if it is alive. */
  public void despawn(long id) {
    if (!scope.isMutable() && !scope.isClosed()) {
      throw scope.createImmutableException("despawn " + EntityRecord.describe(id));
    }
    if (entities.isAlive(id)) {
      despawn(EntityRecord.toIndex(id), RemoveCause.DESPAWNED);
    }
  }

  private void despawn(int entity, RemoveCause cause) {
    storage.markDespawned(entity);
    if (indexes.findRelationTo(entity) == null && (!scope.isIdle() || !isObserved(entity))) {
      finishDespawn(entity, cause);
      return;
    }
    scope.enter();
    try {
      despawnWithSources(entity, cause);
    } catch (Throwable failure) {
      path.clear();
      scope.fail(failure);
    }
    scope.exit();
  }

  private boolean isObserved(int entity) {
    return transitions.resolveDespawn(buffer.getTableId(entity)).callbacks.isCommandObserved();
  }

  /** Destroys an entity that has no sources left or, in a scope, queues that. */
  private void finishDespawn(int entity, RemoveCause cause) {
    indexes.removeEntity(entity);
    if (scope.isIdle()) {
      storage.destroy(entity);
    } else {
      buffer.appendDespawn(entity, cause);
    }
  }

  /** Walks the sources depth first, without recursion, so that they end before their target. */
  private void despawnWithSources(int root, RemoveCause cause) {
    path.add(root);
    while (!path.isEmpty()) {
      ComponentStorage relation = indexes.findRelationTo(path.getLast());
      if (relation == null) {
        finishDespawn(path.removeLast(), cause);
      } else {
        detachFirstSource(relation, path.getLast(), cause);
      }
    }
  }

  private void detachFirstSource(ComponentStorage relation, int target, RemoveCause cause) {
    RelationIndex index = relation.getRelationIndex();
    int link = index.getFirstLink(target);
    int source = index.getSource(link);
    index.removeLink(link);
    if (EntityRecord.isDespawned(entities.getRecord(source))) {
      return;
    }
    if (index.options.cascade()) {
      storage.markDespawned(source);
      path.add(source);
      return;
    }
    if (isObserved(target)) {
      formerSources.addSource(relation, target, source);
    }
    if (cause != RemoveCause.CLEARED) { // A clear despawns the source too, with its own cause.
      commands.removeLink(source, relation, link);
    }
  }

  /**
   * Destroys all entities of some tables at once, outside a scope. Returns false, having changed
   * nothing, if that would run a callback or affect another entity.
   */
  boolean tryDestroyTables(List<Table> tables) {
    boolean hasIndexEntries = indexes.hasEntries();
    for (int position = 0; position < tables.size(); position++) {
      Table table = tables.get(position);
      if (table.size() != 0 && isObserved(table.getKey(0))) {
        return false;
      }
      for (int row = 0; hasIndexEntries && row < table.size(); row++) {
        if (indexes.findRelationTo(table.getKey(row)) != null) {
          return false;
        }
      }
    }
    for (int position = 0; position < tables.size(); position++) {
      Table table = tables.get(position);
      for (int row = 0; hasIndexEntries && row < table.size(); row++) {
        indexes.removeEntity(table.getKey(row));
      }
      storage.destroyAll(table);
    }
    return true;
  }

  /** Despawns every entity, and those that callbacks spawn meanwhile. No scope may be open. */
  public void despawnEverything() {
    Throwable failure = null;
    for (int round = 0; entities.getLivingCount() > 0 && round < MAX_CLEAR_ROUNDS; round++) {
      try {
        if (!tryDestroyTables(storage.tables.getActive())) {
          scope.run(this::despawnAllRows);
        }
      } catch (Throwable thrown) {
        failure = Failures.merge(failure, thrown);
      }
    }
    if (entities.getLivingCount() > 0) {
      failure =
          Failures.merge(
              failure,
              new IllegalStateException(
                  "Cannot clear the world: remove callbacks keep spawning entities. Have them spawn"
                      + " nothing when the cause is CLEARED."));
    }
    Failures.throwIfPresent(failure);
  }

  private void despawnAllRows() {
    for (Table table : storage.tables.getActive()) {
      for (int row = 0; row < table.size(); row++) {
        if (!table.isDespawnPending(row)) {
          despawn(table.getKey(row), RemoveCause.CLEARED);
        }
      }
    }
  }
}
