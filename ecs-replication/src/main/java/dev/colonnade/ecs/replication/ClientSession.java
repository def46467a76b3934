package dev.colonnade.ecs.replication;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.replication.schema.Messages;
import dev.colonnade.ecs.replication.schema.Schema;
import dev.colonnade.ecs.replication.server.PacketSender;
import dev.colonnade.ecs.replication.server.WorldState;
import dev.colonnade.ecs.replication.wire.MalformedDataException;
import java.nio.ByteBuffer;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** The server's side of one client. Call it on the world's thread. */
public final class ClientSession implements AutoCloseable {
  private final Schema schema;
  private final PacketSender sender;
  private final Consumer<ClientSession> onClose;
  private boolean isClosed;

  ClientSession(
      Schema schema,
      WorldState state,
      Consumer<ByteBuffer> transport,
      Consumer<ClientSession> onClose) {
    this.schema = schema;
    this.sender =
        new PacketSender(
            state,
            packet -> {
              if (!isClosed) {
                transport.accept(packet);
              }
            });
    this.onClose = onClose;
  }

  /** Sets which entities the client sees. Each send tests every replicated entity. */
  public void setVisibility(Predicate<? super Entity> isVisible) {
    sender.setVisibility(Objects.requireNonNull(isVisible, "isVisible"));
  }

  /** Limits the bytes of all packets of one send. The default is 65,536, and the minimum 64. */
  public void setByteBudget(int bytesPerSend) {
    if (bytesPerSend < PacketSender.MIN_BYTE_BUDGET) {
      throw new IllegalArgumentException(
          "bytesPerSend is "
              + bytesPerSend
              + ", but must be at least "
              + PacketSender.MIN_BYTE_BUDGET
              + ".");
    }
    sender.setByteBudget(bytesPerSend);
  }

  /**
   * Takes the remaining bytes of {@code packet} as one packet of the client, and leaves its
   * position unchanged. After {@link #close} it has no effect on what is sent.
   *
   * @throws ReplicationException if the packet is malformed
   */
  public void receive(ByteBuffer packet) {
    try {
      sender.receiveAcknowledgement(Objects.requireNonNull(packet, "packet"));
    } catch (MalformedDataException failure) {
      throw new ReplicationException(failure);
    }
  }

  /** Encodes a message for the client. An entity that the client does not see is sent as null. */
  public byte[] encodeMessage(Record message) {
    return Messages.encodeMessage(
        schema, message, id -> sender.findVisibleEntity(id) == null ? 0 : id);
  }

  /**
   * Decodes a message of the client. An entity that is despawned, or that it does not see, is null.
   *
   * @throws ReplicationException if the message is malformed
   */
  public Record decodeMessage(byte[] bytes) {
    try {
      return Messages.decodeMessage(schema, bytes, sender::findVisibleEntity);
    } catch (MalformedDataException failure) {
      throw new ReplicationException(failure);
    }
  }

  /** Stops sending to the client. */
  @Override
  public void close() {
    isClosed = true;
    onClose.accept(this);
  }

  void sendPackets() {
    sender.sendPackets();
  }
}
