package dev.colonnade.examples.arena.server;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.replication.ClientSession;
import dev.colonnade.ecs.replication.ReplicationServer;
import dev.colonnade.examples.arena.game.AppliedInputs;
import dev.colonnade.examples.arena.game.Controls;
import dev.colonnade.examples.arena.game.InputMessage;
import dev.colonnade.examples.arena.game.Player;
import dev.colonnade.examples.arena.game.Position;
import dev.colonnade.examples.arena.game.Rules;
import dev.colonnade.examples.arena.net.Channel;
import dev.colonnade.examples.arena.net.UdpEndpoint;
import java.io.IOException;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Runs the simulation, and replicates it to the players. */
public final class ArenaServer implements AutoCloseable {
  private record Connection(ClientSession session, InputQueue inputQueue) {}

  private static final List<Position> START_POSITIONS =
      List.of(new Position(40, 40), new Position(320, 320));

  private final World world = Rules.createWorld();
  private final ReplicationServer replication = ReplicationServer.create(world);
  private final Map<SocketAddress, Connection> connections = new HashMap<>();
  private final UdpEndpoint endpoint;

  public ArenaServer(UdpEndpoint endpoint) {
    this.endpoint = endpoint;
    SimulationModule.importInto(world);
  }

  /** Gives the client at {@code address} a unit. Datagrams from other addresses are ignored. */
  public void addPlayer(SocketAddress address) {
    int playerIndex = connections.size();
    InputQueue inputQueue = new InputQueue();
    Entity unit =
        world.spawn(
            new Player(playerIndex, 0),
            START_POSITIONS.get(playerIndex % START_POSITIONS.size()),
            new AppliedInputs(0),
            new RemoteInput(inputQueue));
    Entity controls = world.spawn(new Controls(unit));
    ClientSession session =
        replication.addClient(
            packet -> endpoint.sendDatagram(address, Channel.REPLICATION, packet));
    session.setVisibility(entity -> entity.equals(controls) || !entity.has(Controls.class));
    connections.put(address, new Connection(session, inputQueue));
  }

  public void runStep() throws IOException {
    endpoint.receiveDatagrams(this::receiveDatagram);
    world.step();
    if (world.time().tick() % Rules.STEPS_PER_SEND == 0) {
      replication.send();
    }
    endpoint.flushDatagrams();
  }

  private void receiveDatagram(SocketAddress sender, Channel channel, ByteBuffer payload) {
    Connection connection = connections.get(sender);
    if (connection == null) {
      return;
    }
    switch (channel) {
      case REPLICATION -> connection.session().receive(payload);
      case MESSAGE -> {
        byte[] bytes = new byte[payload.remaining()];
        payload.get(bytes);
        if (connection.session().decodeMessage(bytes) instanceof InputMessage message) {
          connection.inputQueue().addInputs(message);
        }
      }
    }
  }

  public World getWorld() {
    return world;
  }

  public UdpEndpoint getEndpoint() {
    return endpoint;
  }

  @Override
  public void close() throws IOException {
    connections.values().forEach(connection -> connection.session().close());
    world.close();
    endpoint.close();
  }
}
