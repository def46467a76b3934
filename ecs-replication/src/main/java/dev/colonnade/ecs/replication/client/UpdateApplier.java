package dev.colonnade.ecs.replication.client;

import dev.colonnade.ecs.AddCause;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.replication.wire.Slots;
import dev.colonnade.ecs.replication.wire.UpdateKind;
import dev.colonnade.ecs.spi.Backend;
import dev.colonnade.ecs.spi.SpawnGroup;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Applies validated updates to the replicas, and decides which entities to spawn and despawn. */
final class UpdateApplier {
  private final World world;
  private final ReplicaTable replicas;
  private final ValueApplier values;

  /** The replicas with a stale value. */
  private final Set<Replica> staleReplicas = new LinkedHashSet<>();

  /** The replicas with a value that a unique field or a cycle rules out until others change. */
  private final Set<Replica> blockedReplicas = new LinkedHashSet<>();

  private final List<RuntimeException> failures = new ArrayList<>();

  UpdateApplier(World world, ReplicaTable replicas) {
    this.world = world;
    this.replicas = replicas;
    this.values = new ValueApplier(world, replicas);
  }

  /** Applies all updates in one scope. A callback's exception is thrown after all of them. */
  void applyUpdates(List<Update> updates, long tick) {
    world.defer(() -> {
      Map<Entity, Replica> despawned = new LinkedHashMap<>();
      for (Update update : updates) {
        storeUpdate(replicas.getReplica(update.slot()), update, tick, despawned);
      }
      despawned.forEach(this::detachSources);
      despawned.keySet().forEach(Entity::despawn);
      spawnEntities(updates);
      applyValues(staleReplicas);
      // A blocked value is removed, which may release what another one needs.
      applyValues(blockedReplicas);
      throwFailures();
    });
  }

  private void storeUpdate(
      Replica replica, Update update, long tick, Map<Entity, Replica> despawned) {
    replica.tick = tick;
    if (update.kind() == UpdateKind.DESPAWN
        || (update.kind() == UpdateKind.FULL && update.serverId() != replica.serverId)) {
      if (replica.entity != null) {
        despawned.put(replica.entity, replica);
      }
      replicas.setEntity(replica, null);
      replica.values.forEach(Replica.Value::clearTargets);
      replica.values.clear();
      replica.serverId = update.serverId();
    }
    replica.isPresent = update.kind() != UpdateKind.DESPAWN;
    for (Replica.Value value :
        update.kind() == UpdateKind.FULL ? replica.values : List.<Replica.Value>of()) {
      if (update.changes().stream().noneMatch(change -> change.type() == value.type)) {
        storeChange(value, new Update.Change(value.type, null, null));
      }
    }
    for (Update.Change change : update.changes()) {
      storeChange(replica.getValue(change.type()), change);
    }
  }

  /** A value that is repeated, because its acknowledgement is on its way, fires nothing. */
  private void storeChange(Replica.Value value, Update.Change change) {
    if (!Arrays.equals(value.bytes, change.bytes())) {
      value.bytes = change.bytes();
      value.decoded = change.decoded();
      markStale(value);
    }
  }

  private void markStale(Replica.Value value) {
    value.isStale = true;
    staleReplicas.add(value.owner);
  }

  /** Keeps a cascade from despawning replicas that the server has not despawned. */
  private void detachSources(Entity target, Replica replica) {
    for (Replica.Value dependent : replica.dependents) {
      markStale(dependent);
      if (dependent.type.isRelation && dependent.owner.entity != null) {
        dependent.owner.entity.remove(dependent.type.getRecordClass(), target);
      }
    }
  }

  /** Also spawns an entity again that the client has despawned itself. */
  private void spawnEntities(List<Update> updates) {
    try (SpawnGroup group = Backend.of(world).openSpawnGroup(AddCause.REPLICATED)) {
      for (Update update : updates) {
        Replica replica = replicas.getReplica(update.slot());
        if (replica.isPresent
            && replica.slot != Slots.RESOURCES
            && (replica.entity == null || !replica.entity.isAlive())) {
          Entity entity = group.reserveEntity();
          group.putComponents(entity);
          replicas.setEntity(replica, entity);
          replica.values.forEach(this::markStale);
          replica.dependents.forEach(this::markStale);
        }
      }
      group.commit();
    }
  }

  private void applyValues(Set<Replica> pending) {
    List<Replica> batch = List.copyOf(pending);
    pending.clear();
    for (Replica replica : batch) {
      try {
        values.applyStaleValues(replica);
      } catch (RuntimeException failure) {
        failures.add(failure);
      }
      if (replica.values.stream().anyMatch(value -> value.isStale)) {
        blockedReplicas.add(replica);
      }
    }
  }

  private void throwFailures() {
    if (!failures.isEmpty()) {
      RuntimeException first = failures.getFirst();
      failures.stream().filter(other -> !other.equals(first)).forEach(first::addSuppressed);
      failures.clear();
      throw first;
    }
  }
}
