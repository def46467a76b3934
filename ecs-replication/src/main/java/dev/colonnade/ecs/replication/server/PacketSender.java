package dev.colonnade.ecs.replication.server;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.replication.wire.ByteWriter;
import dev.colonnade.ecs.replication.wire.Frame;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Packs one client's updates into packets, within its budget, and takes its acknowledgements. */
public final class PacketSender {
  public static final int MIN_BYTE_BUDGET = 64;

  private static final int DEFAULT_BYTE_BUDGET = 65_536;

  /** An upper bound for what surrounds the data of a fragment. */
  private static final int FRAGMENT_OVERHEAD_BYTES = 40;

  /** No transfer starts while the others hold this many bytes. */
  private static final int MAX_TRANSFER_BYTES = 4 * Frame.MAX_VALUE_BYTES;

  private final WorldState world;
  private final ClientView view;
  private final Consumer<ByteBuffer> transport;
  private final SentPackets sentPackets = new SentPackets();
  private final ByteWriter output = new ByteWriter();
  private final ByteBuffer buffer = ByteBuffer.allocate(Frame.MAX_PACKET_BYTES);
  private final Consumer<SentPackets.Packet> acknowledgePacket = this::acknowledgePacket;

  private int byteBudget = DEFAULT_BYTE_BUDGET;
  private int remainingBytes;
  private long transferBytes;
  private boolean isSchemaConfirmed;
  private int nextSchemaLine;

  /** The packet of updates in {@link #output}, or null. */
  private SentPackets.@Nullable Packet openPacket;

  private int previousSlot;

  public PacketSender(WorldState world, Consumer<ByteBuffer> transport) {
    this.world = world;
    this.view = new ClientView(world);
    this.transport = transport;
  }

  public void setByteBudget(int bytesPerSend) {
    byteBudget = bytesPerSend;
  }

  public void setVisibility(Predicate<? super Entity> visibility) {
    view.setVisibility(visibility);
  }

  /** Returns the entity with this id if the client may know of it, otherwise null. */
  public @Nullable Entity findVisibleEntity(long id) {
    Entity entity = world.schema.world.entity(id);
    return entity != null && view.isVisibleNow(entity) ? entity : null;
  }

  /**
   * Sends the packets of the current tick. A packet for which the transport throws counts as lost.
   */
  public void sendPackets() {
    view.refresh();
    remainingBytes = byteBudget;
    openPacket = null;
    if (!isSchemaConfirmed) {
      sendSchema();
    }
    transferBytes = view.countTransferBytes();
    for (int remaining = view.queue.size(); remaining > 0; remaining--) {
      SlotState state = world.getSlot(view.queue.getFirst());
      if (view.isAcknowledged(state)) {
        view.removeTransfer(state.slot);
      } else if (!trySendSlot(state)) {
        break;
      }
      view.rotateQueue(); // It is sent again until it is acknowledged.
    }
    closePacket();
  }

  /** Sends the schema's lines in turn, in at most half of the budget. */
  private void sendSchema() {
    List<String> lines = world.schema.lines;
    while (nextSchemaLine < lines.size()) {
      int limit =
          Math.min(Frame.MAX_PACKET_BYTES, remainingBytes - byteBudget / 2) - Frame.CHECKSUM_BYTES;
      int firstLine = nextSchemaLine;
      Frame.writeHeader(output, Frame.Kind.SCHEMA, world.schema.hash);
      output.writeUnsigned(firstLine);
      for (; nextSchemaLine < lines.size(); nextSchemaLine++) {
        int size = output.size();
        output.writeString(lines.get(nextSchemaLine));
        if (output.size() > limit) {
          output.truncate(size);
          break;
        }
      }
      if (nextSchemaLine == firstLine) {
        nextSchemaLine += remainingBytes == byteBudget ? 1 : 0; // That line never fits.
        return;
      }
      transmit();
    }
    nextSchemaLine = 0;
  }

  /** Returns false if the budget ends before the slot's turn does. */
  private boolean trySendSlot(SlotState state) {
    Transfer transfer = view.findTransfer(state.slot);
    if (transfer != null) {
      return trySendFragments(state, transfer);
    }
    if (openPacket == null && !sentPackets.hasCapacity(world.tick)) {
      return false;
    }
    SentPackets.Packet packet =
        openPacket != null ? openPacket : openPacket(Frame.Kind.UPDATES, world.tick);
    int start = output.size();
    output.writeSigned(state.slot - previousSlot);
    UpdateWriter.writeUpdate(output, state, view, world.updateCache);
    int size = output.size() + Frame.CHECKSUM_BYTES;
    if (size <= Math.min(Frame.MAX_PACKET_BYTES, remainingBytes)) {
      packet.addSlot(state.slot);
      previousSlot = state.slot;
      return true;
    }
    boolean isAlone = packet.slotCount == 0;
    byte[] update =
        isAlone && size > getPacketLimit() && transferBytes < MAX_TRANSFER_BYTES
            ? Arrays.copyOfRange(output.getArray(), start, output.size())
            : null;
    output.truncate(start);
    closePacket();
    if (update != null) {
      view.addTransfer(
          state.slot, new Transfer(world.tick, update, getPacketLimit() - FRAGMENT_OVERHEAD_BYTES));
      transferBytes += update.length;
    } else if (isAlone) {
      return size > getPacketLimit(); // It waits for other transfers, which need their turns.
    }
    return trySendSlot(state);
  }

  /** Until the schema is confirmed, only half of the budget is certain to be left for updates. */
  private int getPacketLimit() {
    return Math.min(
        Frame.MAX_PACKET_BYTES,
        isSchemaConfirmed ? byteBudget : Math.max(MIN_BYTE_BUDGET, byteBudget / 2));
  }

  private boolean trySendFragments(SlotState state, Transfer transfer) {
    closePacket();
    for (int fragment = transfer.findNextFragment();
        fragment >= 0;
        fragment = transfer.findNextFragment()) {
      if (!sentPackets.hasCapacity(world.tick)) {
        return false;
      }
      SentPackets.Packet packet = openPacket(Frame.Kind.FRAGMENT, transfer.tick);
      output.writeUnsigned(state.slot);
      transfer.writeFragment(output, fragment);
      int size = output.size() + Frame.CHECKSUM_BYTES;
      if (size > remainingBytes) {
        closePacket();
        if (size > byteBudget) {
          view.removeTransfer(state.slot);
        } // The budget was lowered.
        return false;
      }
      packet.addSlot(state.slot);
      packet.fragment = fragment;
      packet.transferTick = transfer.tick;
      transfer.markSent(fragment);
      closePacket();
    }
    return true;
  }

  private SentPackets.Packet openPacket(Frame.Kind kind, long contentTick) {
    Frame.writeHeader(output, kind, world.schema.hash);
    output.writeUnsigned(sentPackets.getNextSequence());
    output.writeUnsigned(contentTick);
    previousSlot = 0;
    openPacket = sentPackets.createPacket(world.tick);
    return openPacket;
  }

  /** Sends the open packet, unless it is empty. */
  private void closePacket() {
    SentPackets.Packet packet = openPacket;
    openPacket = null;
    if (packet != null && packet.slotCount == 0) {
      sentPackets.recyclePacket(packet);
    } else if (packet != null) {
      sentPackets.addPacket(packet);
      transmit();
    }
  }

  private void transmit() {
    Frame.writeChecksum(output);
    remainingBytes -= output.size();
    transport.accept(buffer.clear().put(output.getArray(), 0, output.size()).flip());
  }

  public void receiveAcknowledgement(ByteBuffer packet) {
    Frame frame = Frame.readPacket(packet);
    frame.requireKind(Frame.Kind.ACKNOWLEDGEMENT);
    world.schema.requireHash(frame);
    sentPackets.readAcknowledgement(frame.body(), acknowledgePacket);
    isSchemaConfirmed = true;
  }

  private void acknowledgePacket(SentPackets.Packet packet) {
    for (int index = 0; index < packet.slotCount; index++) {
      int slot = packet.slots[index];
      Transfer transfer = view.findTransfer(slot);
      if (packet.fragment < 0) {
        view.acknowledgeSlot(slot, packet.tick);
      } else if (transfer != null
          && transfer.tick == packet.transferTick
          && transfer.acknowledge(packet.fragment)) {
        view.acknowledgeSlot(slot, transfer.tick);
        view.removeTransfer(slot);
      }
    }
  }
}
