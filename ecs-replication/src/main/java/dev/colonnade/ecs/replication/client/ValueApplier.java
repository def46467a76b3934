package dev.colonnade.ecs.replication.client;

import dev.colonnade.ecs.AddCause;
import dev.colonnade.ecs.ComponentType;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.replication.schema.ReplicatedType;
import dev.colonnade.ecs.replication.wire.ByteReader;
import dev.colonnade.ecs.replication.wire.MalformedDataException;
import dev.colonnade.ecs.replication.wire.Slots;
import dev.colonnade.ecs.spi.Backend;
import dev.colonnade.ecs.spi.RecordDefinition;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes the stale values of one replica into the world, with one call for all that it sets. */
final class ValueApplier {
  private final World world;
  private final Backend backend;
  private final ReplicaTable replicas;

  ValueApplier(World world, ReplicaTable replicas) {
    this.world = world;
    this.backend = Backend.of(world);
    this.replicas = replicas;
  }

  /** A value that the world rejects for now is absent, and stays stale. */
  void applyStaleValues(Replica replica) {
    Entity entity = replica.entity;
    List<Record> changed = new ArrayList<>();
    for (Replica.Value value : replica.values) {
      if (value.isStale) {
        value.isStale = false;
        List<Record> records = decodeValue(value);
        if (replica.slot == Slots.RESOURCES) {
          applyResource(value.type, records);
        } else if (entity != null && entity.isAlive()) {
          collectChanges(entity, value, records, changed);
        }
      }
    }
    if (entity != null && !changed.isEmpty()) {
      setValues(entity, changed);
    }
  }

  private List<Record> decodeValue(Replica.Value value) {
    Record decoded = value.decoded;
    value.decoded = null;
    value.clearTargets();
    if (decoded != null) {
      return List.of(decoded);
    } else if (value.bytes == null) {
      return List.of();
    }
    try {
      return replicas.decodeRecords(
          new ByteReader(value.bytes),
          value.type,
          value.owner,
          id -> {
            Replica target = replicas.getReplica(Slots.toSlot(id));
            if (target.dependents.add(value)) {
              value.targets.add(target);
            }
            return replicas.findEntity(id);
          });
    } catch (MalformedDataException _) {
      return List.of(); // Its constructor rejects the entities that it refers to.
    }
  }

  private void applyResource(ReplicatedType type, List<Record> records) {
    if (records.isEmpty()) {
      world.removeResource(type.getRecordClass());
    } else {
      world.setResource(records.getFirst());
    }
  }

  private void collectChanges(
      Entity entity, Replica.Value value, List<Record> records, List<Record> changed) {
    ReplicatedType type = value.type;
    // By target for a multiple relation, otherwise under the key null.
    Map<@Nullable Entity, Record> accepted = new LinkedHashMap<>();
    for (Record record : records) {
      if (backend.acceptsValue(entity, record)) {
        accepted.put(type.isMultiple ? type.getTarget(record) : null, record);
      } else {
        value.isStale = true;
      }
    }
    if (accepted.isEmpty()) {
      entity.remove(type.getRecordClass());
      return;
    }
    for (Record current :
        type.holdsEntities ? entity.getAll(type.getRecordClass()) : List.<Record>of()) {
      Entity target = type.isMultiple ? type.getTarget(current) : null;
      if (target != null && !accepted.containsKey(target)) {
        entity.remove(type.getRecordClass(), target);
      } else {
        accepted.remove(target, current);
      }
    }
    changed.addAll(accepted.values());
  }

  /** Removes the replicated components that the call adds only because others require them. */
  private void setValues(Entity entity, List<Record> changed) {
    List<ComponentType<?, ?>> before =
        changed.stream().allMatch(value -> entity.has(value.getClass()))
            ? null
            : entity.components();
    backend.setValues(entity, AddCause.REPLICATED, changed.toArray(Record[]::new));
    for (ComponentType<?, ?> component :
        before == null || !entity.isAlive()
            ? List.<ComponentType<?, ?>>of()
            : entity.components()) {
      if (((RecordDefinition<?>) component).isReplicated()
          && before != null
          && !before.contains(component)
          && changed.stream().noneMatch(component.type()::isInstance)) {
        entity.remove(component.type());
      }
    }
  }
}
