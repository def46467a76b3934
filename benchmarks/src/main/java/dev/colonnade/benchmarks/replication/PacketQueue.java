package dev.colonnade.benchmarks.replication;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Holds copies of packets in reused buffers, in place of a socket. */
final class PacketQueue {
  static final int MAX_PACKET_BYTES = 1200;

  private final List<ByteBuffer> buffers = new ArrayList<>();
  private int packetCount;

  void addPacket(ByteBuffer packet) {
    if (packetCount == buffers.size()) {
      buffers.add(ByteBuffer.allocate(MAX_PACKET_BYTES));
    }
    buffers.get(packetCount++).clear().put(packet).flip();
  }

  /**
   * Removes the packets of all {@code queues}, passes those of the first to {@code receiver}, and
   * returns the total bytes. The queues must be equal, so that one client can represent all: 32
   * client worlds in this process would evict the server's data from the CPU caches.
   */
  static long drainEqualQueues(List<PacketQueue> queues, Consumer<ByteBuffer> receiver) {
    PacketQueue first = queues.getFirst();
    for (PacketQueue other : queues.subList(1, queues.size())) {
      if (!other.getPackets().equals(first.getPackets())) {
        throw new IllegalStateException("Two clients were sent different packets.");
      }
      other.packetCount = 0;
    }
    return queues.size() * first.drainPackets(receiver);
  }

  private List<ByteBuffer> getPackets() {
    return buffers.subList(0, packetCount);
  }

  /** Passes the packets to {@code receiver} in order, removes them, and returns their bytes. */
  long drainPackets(Consumer<ByteBuffer> receiver) {
    long byteCount = 0;
    for (int i = 0; i < packetCount; i++) {
      byteCount += buffers.get(i).remaining();
      receiver.accept(buffers.get(i));
    }
    packetCount = 0;
    return byteCount;
  }
}
