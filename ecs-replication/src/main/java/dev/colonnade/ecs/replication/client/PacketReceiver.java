package dev.colonnade.ecs.replication.client;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.replication.schema.Schema;
import dev.colonnade.ecs.replication.wire.ByteReader;
import dev.colonnade.ecs.replication.wire.ByteWriter;
import dev.colonnade.ecs.replication.wire.Frame;
import dev.colonnade.ecs.replication.wire.MalformedDataException;
import dev.colonnade.ecs.replication.wire.Slots;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Takes the server's packets, and acknowledges them. */
public final class PacketReceiver {
  /** How many packets before the newest an acknowledgement can name. */
  private static final int WINDOW_SIZE = 4096;

  /** An acknowledgement repeats at least this many earlier packets, in case one was lost. */
  private static final int REPEATED_COUNT = 64;

  private static final long MAX_NUMBER = 1L << 62;

  private final Schema schema;
  private final ReplicaTable replicas;
  private final UpdateReader reader;
  private final UpdateApplier applier;
  private final FragmentBuffer fragments = new FragmentBuffer();
  private final Consumer<ByteBuffer> transport;
  private final ByteWriter output = new ByteWriter();

  /** By sequence number, modulo the window size, the number of the last such packet. */
  private final long[] receivedSequences = new long[WINDOW_SIZE];

  private long newestSequence = -1;
  private long oldestUnacknowledged = Long.MAX_VALUE;
  private long serverTick;

  /** The highest sequence number so far, among the packets of updates from {@link #serverTick}. */
  private long newestTickSequence = -1;

  private boolean hasSecondSession;
  private @Nullable String schemaDifference;

  public PacketReceiver(Schema schema, Consumer<ByteBuffer> transport) {
    this.schema = schema;
    this.replicas = new ReplicaTable(schema.world);
    this.reader = new UpdateReader(schema, replicas);
    this.applier = new UpdateApplier(schema.world, replicas);
    this.transport = transport;
    Arrays.fill(receivedSequences, -1);
  }

  public long getServerTick() {
    return serverTick;
  }

  public @Nullable Entity findEntity(long serverId) {
    return replicas.findEntity(serverId);
  }

  public long findServerId(long localId) {
    return replicas.findServerId(localId);
  }

  /** Throws {@link MalformedDataException} before it changes anything. */
  public void receivePacket(ByteBuffer packet) {
    Frame frame = Frame.readPacket(packet);
    checkSchema(frame);
    if (frame.kind() == Frame.Kind.SCHEMA) {
      return;
    }
    if (frame.kind() != Frame.Kind.UPDATES && frame.kind() != Frame.Kind.FRAGMENT) {
      throw frame.createKindException();
    }
    ByteReader body = frame.body();
    long sequence = ByteReader.requireRange(body.readUnsigned(), 0, MAX_NUMBER, "sequence number");
    long tick = ByteReader.requireRange(body.readUnsigned(), 1, MAX_NUMBER, "tick");
    requireSameSession(sequence, tick);
    List<Update> updates =
        frame.kind() == Frame.Kind.UPDATES
            ? reader.readUpdates(body, tick)
            : readFragment(body, tick);
    // The runtime rejects a call from the wrong thread here, before the packet counts as received.
    schema.world.defer(() -> {
      if (frame.kind() == Frame.Kind.UPDATES && tick >= serverTick) {
        newestTickSequence = Math.max(newestTickSequence, sequence);
      }
      recordReceipt(sequence, tick);
      updates.forEach(update -> fragments.discardFragments(update.slot(), tick));
      applier.applyUpdates(updates, tick);
    });
  }

  private void checkSchema(Frame frame) {
    if (frame.schemaHash() == schema.hash) {
      return;
    }
    if (schemaDifference == null && frame.kind() == Frame.Kind.SCHEMA) {
      schemaDifference = schema.findDifference(frame.body());
    }
    if (schemaDifference != null) {
      throw new MalformedDataException(schemaDifference);
    }
    if (frame.kind() != Frame.Kind.SCHEMA) {
      schema.requireHash(frame);
    }
  }

  /** A later tick has higher sequence numbers, unless they have started again in a new session. */
  private void requireSameSession(long sequence, long tick) {
    hasSecondSession |= tick > serverTick && sequence <= newestTickSequence;
    if (hasSecondSession) {
      throw new MalformedDataException(
          "The packet is from a second session, which would never despawn the entities of the first. Create a new ReplicationClient, with a new world, for each session.");
    }
  }

  private List<Update> readFragment(ByteReader body, long tick) {
    int slot = body.readBounded(Slots.MAX_SLOT, "slot");
    Replica replica = replicas.findReplica(slot);
    byte[] update =
        replica != null && replica.tick >= tick ? null : fragments.addFragment(slot, tick, body);
    return update == null ? List.of() : reader.readUpdates(new ByteReader(update), tick);
  }

  private void recordReceipt(long sequence, long tick) {
    serverTick = Math.max(serverTick, tick);
    newestSequence = Math.max(newestSequence, sequence);
    if (newestSequence - sequence < WINDOW_SIZE) {
      receivedSequences[(int) (sequence % WINDOW_SIZE)] = sequence;
      oldestUnacknowledged = Math.min(oldestUnacknowledged, sequence);
    }
  }

  /** Sends nothing unless a packet has arrived since the last call. */
  public void sendAcknowledgement() {
    if (oldestUnacknowledged > newestSequence) {
      return;
    }
    long maxAge =
        Math.min(
            newestSequence,
            Math.min(WINDOW_SIZE - 1, newestSequence - oldestUnacknowledged + REPEATED_COUNT));
    BitSet ages = new BitSet();
    for (int age = 0; age <= maxAge; age++) {
      ages.set(
          age,
          receivedSequences[(int) ((newestSequence - age) % WINDOW_SIZE)] == newestSequence - age);
    }
    byte[] bits = ages.toByteArray();
    Frame.writeHeader(output, Frame.Kind.ACKNOWLEDGEMENT, schema.hash);
    output.writeUnsigned(newestSequence);
    output.writeBytes(bits, 0, bits.length);
    Frame.writeChecksum(output);
    oldestUnacknowledged = Long.MAX_VALUE;
    transport.accept(ByteBuffer.wrap(output.toArray()));
  }
}
