package dev.colonnade.ecs.replication.server;

import dev.colonnade.ecs.replication.wire.ByteWriter;
import dev.colonnade.ecs.replication.wire.Frame;

/**
 * The updates encoded at the current tick, which other clients with an equivalent baseline reuse.
 */
final class UpdateCache {
  /** The baseline of a client that lacks the entity. Other baselines are acknowledged ticks. */
  static final long NO_BASELINE = -1;

  private final ByteWriter bytes = new ByteWriter();

  /** Increases at each {@link #clear}, which invalidates the ranges that the slots store. */
  private long version = 1;

  void clear() {
    bytes.truncate(0);
    version++;
  }

  /** Appends the update of {@code state} for {@code baseline}, and returns whether there is one. */
  boolean tryCopyUpdate(SlotState state, long baseline, ByteWriter output) {
    if (state.cacheVersion != version
        || baseline < state.minCachedBaseline
        || baseline > state.maxCachedBaseline) {
      return false;
    }
    output.writeBytes(bytes.getArray(), state.cacheOffset, state.cacheLength);
    return true;
  }

  /**
   * Stores {@code source} from {@code start} on as the update for an inclusive range of baselines.
   */
  void storeUpdate(
      SlotState state, long minBaseline, long maxBaseline, ByteWriter source, int start) {
    int length = source.size() - start;
    if (length <= Frame.MAX_PACKET_BYTES) {
      state.cacheVersion = version;
      state.minCachedBaseline = minBaseline;
      state.maxCachedBaseline = maxBaseline;
      state.cacheOffset = bytes.size();
      state.cacheLength = length;
      bytes.writeBytes(source.getArray(), start, length);
    }
  }
}
