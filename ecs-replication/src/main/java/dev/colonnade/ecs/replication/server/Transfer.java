package dev.colonnade.ecs.replication.server;

import dev.colonnade.ecs.replication.wire.ByteWriter;
import java.util.BitSet;

/**
 * An update that is larger than a packet. Its bytes stay fixed until every fragment has arrived.
 */
final class Transfer {
  final long tick;

  private final byte[] bytes;
  private final int fragmentSize;
  private final int fragmentCount;
  private final BitSet unacknowledged = new BitSet();

  /** The fragments from this one on are sent before any is repeated. */
  private int nextFragment;

  Transfer(long tick, byte[] bytes, int fragmentSize) {
    this.tick = tick;
    this.bytes = bytes;
    this.fragmentSize = fragmentSize;
    this.fragmentCount = Math.ceilDiv(bytes.length, fragmentSize);
    unacknowledged.set(0, fragmentCount);
  }

  int getByteCount() {
    return bytes.length;
  }

  /**
   * Returns the fragment to send next, or -1 at the end of a round, after which the next begins.
   */
  int findNextFragment() {
    int fragment = unacknowledged.nextSetBit(nextFragment);
    nextFragment = Math.max(0, fragment);
    return fragment;
  }

  void markSent(int fragment) {
    nextFragment = fragment + 1;
  }

  void writeFragment(ByteWriter output, int fragment) {
    output.writeUnsigned(fragment);
    output.writeUnsigned(fragmentCount);
    output.writeBytes(
        bytes,
        fragment * fragmentSize,
        Math.min(fragmentSize, bytes.length - fragment * fragmentSize));
  }

  /** Returns whether every fragment is now acknowledged. */
  boolean acknowledge(int fragment) {
    unacknowledged.clear(fragment);
    return unacknowledged.isEmpty();
  }
}
