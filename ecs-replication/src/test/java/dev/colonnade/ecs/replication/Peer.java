package dev.colonnade.ecs.replication;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.World;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** A client with its world and session, and the packets that are under way in each direction. */
final class Peer implements AutoCloseable {
  final World world;
  final List<byte[]> toClient = new ArrayList<>();
  final List<byte[]> toServer = new ArrayList<>();
  final ReplicationClient client;
  final ClientSession session;

  Peer(ReplicationServer server) {
    this(server, Fixtures.createWorld());
  }

  Peer(ReplicationServer server, World world) {
    this.world = world;
    client = ReplicationClient.create(world, packet -> toServer.add(copyBytes(packet)));
    session = server.addClient(packet -> toClient.add(copyBytes(packet)));
  }

  private static byte[] copyBytes(ByteBuffer packet) {
    assertThat(packet.remaining()).isLessThanOrEqualTo(1200);
    byte[] bytes = new byte[packet.remaining()];
    packet.get(bytes);
    return bytes;
  }

  /**
   * Delivers every packet and the acknowledgement, and returns the bytes that the client received.
   */
  int deliverAll() {
    int byteCount = 0;
    while (!toClient.isEmpty()) {
      byteCount += toClient.getFirst().length;
      client.receive(ByteBuffer.wrap(toClient.removeFirst()));
    }
    client.send();
    while (!toServer.isEmpty()) {
      session.receive(ByteBuffer.wrap(toServer.removeFirst()));
    }
    return byteCount;
  }

  Entity findReplica(Entity original) {
    return client.findEntity(original.id());
  }

  @Override
  public void close() {
    world.close();
  }
}
