package dev.colonnade.examples.arena;

import dev.colonnade.examples.arena.client.ArenaClient;
import dev.colonnade.examples.arena.game.Input;
import dev.colonnade.examples.arena.net.LinkConditions;
import dev.colonnade.examples.arena.net.UdpEndpoint;
import dev.colonnade.examples.arena.server.ArenaServer;
import java.io.IOException;
import java.util.List;

/** A server and two clients, which share one thread and communicate only through their sockets. */
record Match(ArenaServer server, ArenaClient firstClient, ArenaClient secondClient)
    implements AutoCloseable {
  static Match startMatch(LinkConditions conditions) throws IOException {
    ArenaServer server = new ArenaServer(new UdpEndpoint(conditions, 1));
    return new Match(
        server, connectClient(server, conditions, 2), connectClient(server, conditions, 3));
  }

  private static ArenaClient connectClient(ArenaServer server, LinkConditions conditions, long seed)
      throws IOException {
    UdpEndpoint endpoint = new UdpEndpoint(conditions, seed);
    server.addPlayer(endpoint.getAddress());
    return new ArenaClient(endpoint, server.getEndpoint().getAddress());
  }

  List<ArenaClient> getClients() {
    return List.of(firstClient, secondClient);
  }

  void runStep(Input firstInput, Input secondInput) throws IOException {
    server.runStep();
    firstClient.runStep(firstInput);
    secondClient.runStep(secondInput);
  }

  @Override
  public void close() throws IOException {
    firstClient.close();
    secondClient.close();
    server.close();
  }
}
