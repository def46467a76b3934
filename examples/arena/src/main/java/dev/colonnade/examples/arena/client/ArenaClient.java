package dev.colonnade.examples.arena.client;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.replication.ReplicationClient;
import dev.colonnade.examples.arena.game.Input;
import dev.colonnade.examples.arena.game.Rules;
import dev.colonnade.examples.arena.net.Channel;
import dev.colonnade.examples.arena.net.UdpEndpoint;
import java.io.IOException;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Sends one player's inputs, and keeps a replica of the server's world. */
public final class ArenaClient implements AutoCloseable {
  private final World world = Rules.createWorld();
  // Prediction is imported last, so it overwrites the interpolated position of the own unit.
  private final Interpolation interpolation = InterpolationModule.importInto(world).instance();
  private final Prediction prediction = PredictionModule.importInto(world).instance();
  private final UdpEndpoint endpoint;
  private final SocketAddress serverAddress;
  private final ReplicationClient replication;

  public ArenaClient(UdpEndpoint endpoint, SocketAddress serverAddress) {
    this.endpoint = endpoint;
    this.serverAddress = serverAddress;
    replication =
        ReplicationClient.create(
            world, packet -> endpoint.sendDatagram(serverAddress, Channel.REPLICATION, packet));
  }

  public void runStep(Input input) throws IOException {
    endpoint.receiveDatagrams(this::receiveDatagram);
    if (findOwnUnit() != null) {
      prediction.addInput(input);
    }
    world.step();
    byte[] message = replication.encodeMessage(prediction.createMessage());
    endpoint.sendDatagram(serverAddress, Channel.MESSAGE, ByteBuffer.wrap(message));
    if (world.time().tick() % Rules.STEPS_PER_SEND == 0) {
      replication.send();
    }
    endpoint.flushDatagrams();
  }

  private void receiveDatagram(SocketAddress sender, Channel channel, ByteBuffer payload) {
    if (sender.equals(serverAddress) && channel == Channel.REPLICATION) {
      replication.receive(payload);
      interpolation.recordPositions(world, replication.serverTick());
    }
  }

  /** Returns the unit that this client steers, or null until it has arrived. */
  public @Nullable Entity findOwnUnit() {
    Controllers row = ControllersQuery.of(world).first();
    return row == null ? null : row.controls().unit();
  }

  /** Returns the replica of {@code serverEntity}, or null if this client has none. */
  public @Nullable Entity findReplica(Entity serverEntity) {
    return replication.findEntity(serverEntity.id());
  }

  public World getWorld() {
    return world;
  }

  @Override
  public void close() throws IOException {
    world.close();
    endpoint.close();
  }
}
