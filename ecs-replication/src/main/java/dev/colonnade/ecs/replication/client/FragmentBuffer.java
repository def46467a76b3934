package dev.colonnade.ecs.replication.client;

import dev.colonnade.ecs.replication.wire.ByteReader;
import dev.colonnade.ecs.replication.wire.Frame;
import java.io.ByteArrayOutputStream;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Joins the fragments of updates that are larger than a packet. */
final class FragmentBuffer {
  /** Above what a server has in transfer, so that only abandoned or hostile fragments reach it. */
  private static final long MAX_BUFFERED_BYTES = 32L * Frame.MAX_VALUE_BYTES;

  /** The memory of a fragment besides its bytes. */
  private static final int FRAGMENT_OVERHEAD_BYTES = 64;

  /** The fragments so far of the update of one slot. */
  private static final class Partial {
    final long tick;
    final int count;
    final Map<Integer, byte[]> fragments = new HashMap<>();
    long byteCount;

    Partial(long tick, int count) {
      this.tick = tick;
      this.count = count;
    }

    long getMemoryBytes() {
      return byteCount + (long) fragments.size() * FRAGMENT_OVERHEAD_BYTES;
    }
  }

  private final Map<Integer, Partial> partialsBySlot = new HashMap<>();
  private long bufferedBytes;

  /** Returns the whole update if this fragment completes it, and otherwise stores the fragment. */
  byte @Nullable [] addFragment(int slot, long tick, ByteReader body) {
    int index = body.readBounded(Frame.MAX_VALUE_BYTES, "number of a fragment");
    int count =
        (int)
            ByteReader.requireRange(
                body.readUnsigned(), index + 1L, Frame.MAX_VALUE_BYTES, "count of fragments");
    byte[] bytes = body.readBytes(body.getRemaining());
    Partial known = partialsBySlot.get(slot);
    if (known != null
        && (known.tick > tick || (known.tick == tick && known.fragments.containsKey(index)))) {
      return null;
    }
    Partial partial = known != null && known.tick == tick ? known : new Partial(tick, count);
    ByteReader.requireRange(count, partial.count, partial.count, "count of fragments");
    ByteReader.requireRange(
        partial.byteCount + bytes.length, 0, Frame.MAX_VALUE_BYTES, "size of an update");
    if (partial.fragments.size() + 1 == count) {
      ByteArrayOutputStream whole = new ByteArrayOutputStream();
      for (int fragment = 0; fragment < count; fragment++) {
        whole.writeBytes(partial.fragments.getOrDefault(fragment, bytes));
      }
      return whole.toByteArray();
    }
    ByteReader.requireRange(bufferedBytes, 0, MAX_BUFFERED_BYTES, "size of all incomplete updates");
    discardFragments(slot, tick);
    partial.fragments.put(index, bytes);
    partial.byteCount += bytes.length;
    partialsBySlot.put(slot, partial);
    bufferedBytes += partial.getMemoryBytes();
    return null;
  }

  /** Discards the slot's fragments, unless they are newer than {@code tick}. */
  void discardFragments(int slot, long tick) {
    Partial partial = partialsBySlot.isEmpty() ? null : partialsBySlot.get(slot);
    if (partial != null && partial.tick <= tick) {
      partialsBySlot.remove(slot);
      bufferedBytes -= partial.getMemoryBytes();
    }
  }
}
