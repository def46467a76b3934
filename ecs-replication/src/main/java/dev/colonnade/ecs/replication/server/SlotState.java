package dev.colonnade.ecs.replication.server;

import dev.colonnade.ecs.replication.schema.ReplicatedType;
import dev.colonnade.ecs.replication.wire.ByteWriter;
import dev.colonnade.ecs.replication.wire.Slots;
import java.util.Arrays;

/** The encoded values of one slot as of the last send, shared by all clients. */
final class SlotState {
  /** The value of one type. It stays after a removal, so that the removal can be sent. */
  static final class Value {
    final ReplicatedType type;
    final ByteWriter bytes = new ByteWriter();
    boolean isPresent;
    long changedTick;

    Value(ReplicatedType type) {
      this.type = type;
    }
  }

  final int slot;

  /** In the order of their first appearance. */
  Value[] values = {};

  /**
   * The id of its replicated entity, or zero. A handle would go stale when a replay reuses the id.
   */
  long id;

  long changedTick;

  /** The last tick at which the slot gained or lost its entity. */
  long replacedTick;

  /** Whether a value of the current entity has ever held an entity reference. */
  boolean mayHaveReferences;

  /** An upper bound for the bytes of an update. */
  long maxUpdateBytes;

  // The slot's newest record in the UpdateCache.
  long cacheVersion;
  long minCachedBaseline;
  long maxCachedBaseline;
  int cacheOffset;
  int cacheLength;

  SlotState(int slot) {
    this.slot = slot;
  }

  boolean isReplicated() {
    return id != 0 || slot == Slots.RESOURCES;
  }

  Value getValue(ReplicatedType type) {
    for (Value value : values) {
      if (value.type == type) {
        return value;
      }
    }
    values = Arrays.copyOf(values, values.length + 1);
    values[values.length - 1] = new Value(type);
    return values[values.length - 1];
  }
}
