package dev.colonnade.ecs.replication.server;

import dev.colonnade.ecs.replication.wire.ByteReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What each recent packet held, so that an acknowledgement can be applied. Its size is bounded. */
final class SentPackets {
  private static final int CAPACITY = 4096;

  /** An unacknowledged packet is forgotten to make room only after this many ticks. */
  private static final int MIN_RETAINED_TICKS = 64;

  /** The content of one packet. */
  static final class Packet {
    long tick;
    int[] slots = new int[4];
    int slotCount;

    // For a fragment: its number, and the tick of its transfer.
    int fragment;
    long transferTick;

    void addSlot(int slot) {
      if (slotCount == slots.length) {
        slots = Arrays.copyOf(slots, slotCount * 2);
      }
      slots[slotCount++] = slot;
    }
  }

  /** By sequence number, modulo the capacity. Null where a packet is acknowledged. */
  private final @Nullable Packet[] packets = new Packet[CAPACITY];

  private final List<Packet> sparePackets = new ArrayList<>();
  private long nextSequence;

  long getNextSequence() {
    return nextSequence;
  }

  boolean hasCapacity(long tick) {
    Packet oldest = packets[(int) (nextSequence % CAPACITY)];
    return oldest == null || tick - oldest.tick >= MIN_RETAINED_TICKS;
  }

  /** Returns an empty record for the next packet. */
  Packet createPacket(long tick) {
    Packet packet = sparePackets.isEmpty() ? new Packet() : sparePackets.removeLast();
    packet.tick = tick;
    packet.slotCount = 0;
    packet.fragment = -1;
    return packet;
  }

  /** Gives {@code packet} the next sequence number. */
  void addPacket(Packet packet) {
    int index = (int) (nextSequence++ % CAPACITY);
    if (packets[index] != null) {
      recyclePacket(packets[index]);
    }
    packets[index] = packet;
  }

  void recyclePacket(Packet packet) {
    sparePackets.add(packet);
  }

  /** Passes each newly acknowledged packet to {@code action}. An invalid body changes nothing. */
  void readAcknowledgement(ByteReader body, Consumer<Packet> action) {
    long newest =
        ByteReader.requireRange(
            body.readUnsigned(), 0, nextSequence - 1, "acknowledged sequence number");
    BitSet ages = BitSet.valueOf(body.readBytes(body.getRemaining()));
    ByteReader.requireRange(ages.length(), 1, newest + 1, "range of acknowledged packets");
    for (int age = ages.nextSetBit(0);
        age >= 0 && newest - age >= nextSequence - CAPACITY;
        age = ages.nextSetBit(age + 1)) {
      int index = (int) ((newest - age) % CAPACITY);
      Packet packet = packets[index];
      if (packet != null) {
        packets[index] = null;
        action.accept(packet);
        recyclePacket(packet);
      }
    }
  }
}
