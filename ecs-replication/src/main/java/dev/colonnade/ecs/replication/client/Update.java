package dev.colonnade.ecs.replication.client;

import dev.colonnade.ecs.replication.schema.ReplicatedType;
import dev.colonnade.ecs.replication.wire.UpdateKind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One validated update of a slot.
 *
 * @param serverId the entity's id if the update is {@link UpdateKind#FULL}
 */
record Update(int slot, UpdateKind kind, long serverId, List<Change> changes) {
  /** A new value, or with null bytes a removal. {@code decoded} is as in {@link Replica.Value}. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Change(ReplicatedType type, byte @Nullable [] bytes, @Nullable Record decoded) {}
}
