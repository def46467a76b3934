package dev.colonnade.ecs.replication.server;

import dev.colonnade.ecs.replication.wire.ByteWriter;
import dev.colonnade.ecs.replication.wire.Slots;
import dev.colonnade.ecs.replication.wire.UpdateKind;

/** Writes the update of one slot for one client. */
final class UpdateWriter {
  /** Upper bounds for the bytes of an update's header, a value's header and a reference. */
  private static final int MAX_HEADER_BYTES = 16;

  private static final int MAX_REFERENCE_BYTES = 8;
  private static final int MAX_TYPE_BYTES = 4;

  private UpdateWriter() {}

  static long computeMaxSize(SlotState state) {
    long size = MAX_HEADER_BYTES;
    for (SlotState.Value value : state.values) {
      size +=
          MAX_TYPE_BYTES
              + (value.isPresent
                  ? value.bytes.size()
                      + (long) value.bytes.getReferenceCount() * MAX_REFERENCE_BYTES
                  : 0);
    }
    return size;
  }

  /** Writes what the client may lack of {@code state}, without the slot. */
  @SuppressWarnings("EnumOrdinal")
  static void writeUpdate(ByteWriter output, SlotState state, ClientView view, UpdateCache cache) {
    if (!view.isVisible(state.slot)) {
      output.writeUnsigned(UpdateKind.DESPAWN.ordinal());
      return;
    }
    long baseline = view.getBaseline(state.slot);
    if (!cache.tryCopyUpdate(state, baseline, output)) {
      encodeUpdate(output, state, view, cache);
    }
  }

  @SuppressWarnings("EnumOrdinal")
  private static void encodeUpdate(
      ByteWriter output, SlotState state, ClientView view, UpdateCache cache) {
    long baseline = view.getBaseline(state.slot);
    boolean isFull = baseline == UpdateCache.NO_BASELINE;
    boolean hasStaleReferences = view.hasStaleReferences(state.slot);
    int start = output.size();
    int count = 0;
    // Every baseline in this range selects the same values.
    long minBaseline = isFull ? baseline : 0;
    long maxBaseline = isFull ? baseline : Long.MAX_VALUE;
    for (SlotState.Value value : state.values) {
      count += isSent(value, baseline, hasStaleReferences) ? 1 : 0;
      if (value.changedTick <= baseline) {
        minBaseline = Math.max(minBaseline, value.changedTick);
      } else {
        maxBaseline = Math.min(maxBaseline, value.changedTick - 1);
      }
    }
    output.writeUnsigned(
        (long) count << UpdateKind.BITS | (isFull ? UpdateKind.FULL : UpdateKind.DELTA).ordinal());
    if (isFull) {
      output.writeUnsigned(Slots.toGeneration(state.id));
    }
    for (SlotState.Value value : state.values) {
      if (isSent(value, baseline, hasStaleReferences)) {
        output.writeUnsigned((long) value.type.number << 1 | (value.isPresent ? 0 : 1));
        if (value.isPresent) {
          output.append(value.bytes, view);
        }
      }
    }
    if (!state.mayHaveReferences) { // The encoding of a reference depends on what the client sees.
      cache.storeUpdate(state, minBaseline, maxBaseline, output, start);
    }
  }

  private static boolean isSent(SlotState.Value value, long baseline, boolean hasStaleReferences) {
    return baseline == UpdateCache.NO_BASELINE
        ? value.isPresent
        : value.changedTick > baseline
            || (hasStaleReferences && value.bytes.getReferenceCount() != 0);
  }
}
