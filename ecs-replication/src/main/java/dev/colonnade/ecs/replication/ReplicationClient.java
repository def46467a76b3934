package dev.colonnade.ecs.replication;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.replication.client.PacketReceiver;
import dev.colonnade.ecs.replication.schema.Messages;
import dev.colonnade.ecs.replication.schema.Schema;
import dev.colonnade.ecs.replication.wire.MalformedDataException;
import java.nio.ByteBuffer;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Applies the packets of one {@link ClientSession} to a world. Call it on the world's thread. */
public final class ReplicationClient {
  private final Schema schema;
  private final PacketReceiver receiver;

  private ReplicationClient(World world, Consumer<ByteBuffer> transport) {
    schema = new Schema(world);
    receiver = new PacketReceiver(schema, transport);
  }

  /**
   * Creates a client for the replicated types that {@code world} has registered.
   *
   * @param transport takes each packet, whose buffer is valid only during the call
   */
  public static ReplicationClient create(World world, Consumer<ByteBuffer> transport) {
    return new ReplicationClient(
        Objects.requireNonNull(world, "world"), Objects.requireNonNull(transport, "transport"));
  }

  /**
   * Applies the remaining bytes of {@code packet} as one packet of the server, and leaves its
   * position unchanged. An exception of a callback is thrown after the whole packet is applied.
   *
   * @throws ReplicationException if the packet is malformed, or the schemas differ
   */
  public void receive(ByteBuffer packet) {
    try {
      receiver.receivePacket(Objects.requireNonNull(packet, "packet"));
    } catch (MalformedDataException failure) {
      throw new ReplicationException(failure);
    }
  }

  /** Acknowledges the packets that have arrived. Call it once for each network tick. */
  public void send() {
    receiver.sendAcknowledgement();
  }

  /**
   * Returns the local entity for the {@code id()} of one on the server, or null if there is none.
   */
  public @Nullable Entity findEntity(long serverId) {
    return receiver.findEntity(serverId);
  }

  /** Returns the number of the server's send that the newest packet is from, or zero before any. */
  public long serverTick() {
    return receiver.getServerTick();
  }

  /** Encodes a message for the server. An entity that is not from the server is sent as null. */
  public byte[] encodeMessage(Record message) {
    return Messages.encodeMessage(schema, message, receiver::findServerId);
  }

  /**
   * Decodes a message of the server. An entity that has not arrived is null.
   *
   * @throws ReplicationException if the message is malformed
   */
  public Record decodeMessage(byte[] bytes) {
    try {
      return Messages.decodeMessage(schema, bytes, receiver::findEntity);
    } catch (MalformedDataException failure) {
      throw new ReplicationException(failure);
    }
  }
}
