package dev.colonnade.ecs.replication;

import dev.colonnade.ecs.World;
import dev.colonnade.ecs.replication.schema.Schema;
import dev.colonnade.ecs.replication.server.WorldState;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/** Sends the {@code @Replicated} state of a world to clients. Call it on the world's thread. */
public final class ReplicationServer {
  private final Schema schema;
  private final WorldState state;
  private final List<ClientSession> sessions = new CopyOnWriteArrayList<>();
  private boolean isSending;

  private ReplicationServer(World world) {
    schema = new Schema(world);
    state = new WorldState(schema);
  }

  /** Creates a server for the replicated types that {@code world} has registered. */
  public static ReplicationServer create(World world) {
    return new ReplicationServer(Objects.requireNonNull(world, "world"));
  }

  /**
   * Adds a client, which the next {@link #send} starts to bring up to date.
   *
   * @param transport takes each packet, whose buffer is valid only during the call
   */
  public ClientSession addClient(Consumer<ByteBuffer> transport) {
    ClientSession session =
        new ClientSession(
            schema, state, Objects.requireNonNull(transport, "transport"), sessions::remove);
    sessions.add(session);
    return session;
  }

  /**
   * Sends each client what it has not acknowledged. Call it once for each network tick. In a system
   * or another scope, it takes effect like {@link World#later}. If a client's transport or
   * visibility test throws, the other clients are served first.
   */
  public void send() {
    schema.world.later(this::sendNow);
  }

  private void sendNow() {
    if (isSending) {
      throw new IllegalStateException(
          "Cannot call send from a transport or a visibility test. Call it once for each network tick.");
    }
    isSending = true;
    try {
      state.capture();
      serveClients();
    } finally {
      isSending = false;
    }
  }

  private void serveClients() {
    RuntimeException first = null;
    for (ClientSession session : sessions) {
      try {
        session.sendPackets();
      } catch (RuntimeException failure) {
        if (first == null) {
          first = failure;
        } else if (!first.equals(failure)) {
          first.addSuppressed(failure);
        }
      }
    }
    if (first != null) {
      throw first;
    }
  }
}
