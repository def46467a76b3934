package dev.colonnade.ecs.replication.client;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.replication.schema.ReplicatedType;
import dev.colonnade.ecs.replication.schema.ValueReader;
import dev.colonnade.ecs.replication.wire.ByteReader;
import dev.colonnade.ecs.replication.wire.Slots;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** The client's replicas, by slot and by local entity. */
final class ReplicaTable {
  private final World world;

  // Hash maps, because a slot is untrusted and must not size an array.
  private final Map<Integer, Replica> bySlot = new HashMap<>();
  private final Map<Entity, Replica> byEntity = new HashMap<>();

  ReplicaTable(World world) {
    this.world = world;
  }

  @Nullable Replica findReplica(int slot) {
    return bySlot.get(slot);
  }

  Replica getReplica(int slot) {
    return bySlot.computeIfAbsent(slot, Replica::new);
  }

  @Nullable Entity findEntity(long serverId) {
    Replica replica = bySlot.get(Slots.toSlot(serverId));
    return replica != null
            && replica.serverId == serverId
            && replica.entity != null
            && replica.entity.isAlive()
        ? replica.entity
        : null;
  }

  /** Returns the server's id for that of a living local entity, or zero. */
  long findServerId(long localId) {
    Replica replica = byEntity.get(world.entity(localId));
    return replica == null ? 0 : replica.serverId;
  }

  void setEntity(Replica replica, @Nullable Entity entity) {
    byEntity.remove(replica.entity);
    replica.entity = entity;
    if (entity != null) {
      byEntity.put(entity, replica);
    }
  }

  /**
   * Decodes one value of {@code type}: a record for each link, or at most one. It omits a record
   * that cannot exist while an entity in it reads as null.
   *
   * @param owner the replica whose transient fields are kept, if any
   */
  List<Record> decodeRecords(
      ByteReader input,
      ReplicatedType type,
      @Nullable Replica owner,
      LongFunction<@Nullable Entity> mapId) {
    ValueReader reader = new ValueReader(input, mapId);
    List<Record> records = new ArrayList<>(1);
    for (int count = type.isMultiple ? input.readCount("number of links") : 1; count > 0; count--) {
      Record value =
          reader.readRecord(
              type.valueType,
              () -> {
                Record current =
                    owner == null || type.isMultiple ? null : findCurrentValue(owner, type);
                return current != null ? current : type.definition.defaults(world);
              });
      if (value != null && (!type.isRelation || type.getTarget(value) != null)) {
        records.add(value);
      }
    }
    return records;
  }

  @Nullable Record findCurrentValue(Replica replica, ReplicatedType type) {
    if (type.component == null) {
      return world.findResource(type.getRecordClass());
    }
    return replica.entity != null && replica.entity.isAlive()
        ? replica.entity.find(type.getRecordClass())
        : null;
  }
}
