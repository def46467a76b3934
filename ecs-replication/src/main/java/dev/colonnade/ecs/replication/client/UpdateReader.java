package dev.colonnade.ecs.replication.client;

import dev.colonnade.ecs.replication.schema.ReplicatedType;
import dev.colonnade.ecs.replication.schema.Schema;
import dev.colonnade.ecs.replication.wire.ByteReader;
import dev.colonnade.ecs.replication.wire.MalformedDataException;
import dev.colonnade.ecs.replication.wire.Slots;
import dev.colonnade.ecs.replication.wire.UpdateKind;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Parses and validates updates, and changes nothing. */
final class UpdateReader {
  private final Schema schema;
  private final ReplicaTable replicas;

  UpdateReader(Schema schema, ReplicaTable replicas) {
    this.schema = schema;
    this.replicas = replicas;
  }

  /** Returns the updates that are newer than what the client has of their slots. */
  List<Update> readUpdates(ByteReader input, long tick) {
    List<Update> updates = new ArrayList<>();
    Set<Integer> slots = new HashSet<>();
    for (int slot = 0; input.getRemaining() > 0; ) {
      slot = (int) ByteReader.requireRange(slot + input.readSigned(), 0, Slots.MAX_SLOT, "slot");
      if (!slots.add(slot)) {
        throw new MalformedDataException("The slot " + slot + " is updated twice.");
      }
      Replica replica = replicas.findReplica(slot);
      Update update = readUpdate(input, slot, replica);
      if (replica != null && replica.tick >= tick) {
        continue;
      }
      if (update.kind() == UpdateKind.DELTA && (replica == null || !replica.isPresent)) {
        throw new MalformedDataException(
            "The packet changes an entity that this client never received. Create a new ReplicationClient and a new session together.");
      }
      updates.add(update);
    }
    return updates;
  }

  @SuppressWarnings("EnumOrdinal")
  private Update readUpdate(ByteReader input, int slot, @Nullable Replica replica) {
    long header = input.readUnsigned();
    UpdateKind lastKind = slot == Slots.RESOURCES ? UpdateKind.FULL : UpdateKind.DESPAWN;
    UpdateKind kind =
        UpdateKind.values()[
            (int)
                ByteReader.requireRange(
                    header & ((1 << UpdateKind.BITS) - 1),
                    0,
                    lastKind.ordinal(),
                    "kind of an update")];
    long count =
        ByteReader.requireRange(
            header >>> UpdateKind.BITS,
            0,
            kind == UpdateKind.DESPAWN ? 0 : schema.types.size(),
            "number of values");
    long serverId =
        kind == UpdateKind.FULL
            ? Slots.toId(slot, input.readBounded(Integer.MAX_VALUE, "generation"))
            : 0;
    Replica previous =
        replica != null && (kind == UpdateKind.DELTA || replica.serverId == serverId)
            ? replica
            : null;
    List<Update.Change> changes = new ArrayList<>();
    for (; count > 0; count--) {
      long tag = input.readUnsigned();
      ReplicatedType type = schema.getType(tag >>> 1);
      if ((type.component == null) != (slot == Slots.RESOURCES)) {
        throw new MalformedDataException(type + " cannot be in the slot " + slot + ".");
      }
      changes.add(
          (tag & 1) != 0 ? new Update.Change(type, null, null) : readChange(input, type, previous));
    }
    return new Update(slot, kind, serverId, changes);
  }

  private Update.Change readChange(
      ByteReader input, ReplicatedType type, @Nullable Replica previous) {
    int start = input.getPosition();
    List<Record> records = replicas.decodeRecords(input, type, previous, _ -> null);
    return new Update.Change(
        type, input.copyFrom(start), type.holdsEntities ? null : records.getFirst());
  }
}
