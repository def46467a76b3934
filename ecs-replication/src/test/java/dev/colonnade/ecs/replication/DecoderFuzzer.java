package dev.colonnade.ecs.replication;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.ChildOf;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.replication.Fixtures.Attack;
import dev.colonnade.ecs.replication.Fixtures.Bag;
import dev.colonnade.ecs.replication.Fixtures.Escort;
import dev.colonnade.ecs.replication.Fixtures.Follows;
import dev.colonnade.ecs.replication.Fixtures.Health;
import dev.colonnade.ecs.replication.Fixtures.Holds;
import dev.colonnade.ecs.replication.Fixtures.NetId;
import dev.colonnade.ecs.replication.Fixtures.Node;
import dev.colonnade.ecs.replication.Fixtures.Owner;
import dev.colonnade.ecs.replication.Fixtures.Position;
import dev.colonnade.ecs.replication.Fixtures.Score;
import dev.colonnade.ecs.replication.Fixtures.Stunned;
import dev.colonnade.ecs.replication.wire.ByteWriter;
import dev.colonnade.ecs.replication.wire.Frame;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Jazzer's target. It gives each input a valid checksum, so that the input reaches the decoders.
 */
public final class DecoderFuzzer {

  private DecoderFuzzer() {}

  /** Returns valid frames of every kind, without their checksums. */
  static List<byte[]> createSamples() {
    try (World world = Fixtures.createWorld()) {
      ReplicationServer server = ReplicationServer.create(world);
      try (Peer peer = new Peer(server)) {
        Entity entity = populateWorld(world, server, peer);
        entity
            .set(new Health(3, 0), Fixtures.createEverything(entity), Fixtures.createBounds())
            .remove(Position.class);
        world.spawn(new Bag(List.of(entity), "x".repeat(1300)));
        world.spawn(
            new ChildOf(entity),
            new Holds(entity, 2),
            new NetId(2),
            new Escort(entity),
            new Stunned(1));
        world.setResource(new Score(1, entity));
        server.send();
        List<byte[]> samples = new ArrayList<>(peer.toClient);
        samples.forEach(packet -> peer.client.receive(ByteBuffer.wrap(packet)));
        peer.client.send();
        samples.addAll(peer.toServer);
        samples.add(peer.session.encodeMessage(Fixtures.createEverything(entity)));
        samples.add(peer.session.encodeMessage(new Attack(entity, List.of(new Node(null)))));
        return samples.stream()
            .map(frame -> Arrays.copyOf(frame, frame.length - Frame.CHECKSUM_BYTES))
            .toList();
      }
    }
  }

  private static Entity populateWorld(World world, ReplicationServer server, Peer peer) {
    Entity entity = world.spawn(new Position(1, 2), new NetId(1));
    world.spawn(new Owner(entity), new Follows(entity));
    server.send();
    peer.deliverAll();
    return entity;
  }

  /** Each decoder either accepts the input, or throws ReplicationException and changes nothing. */
  public static void fuzzerTestOneInput(byte[] input) {
    ByteWriter frame = new ByteWriter();
    frame.writeBytes(input, 0, input.length);
    Frame.writeChecksum(frame);
    byte[] bytes = frame.toArray();
    try (World world = Fixtures.createWorld()) {
      ReplicationServer server = ReplicationServer.create(world);
      try (Peer peer = new Peer(server)) {
        populateWorld(world, server, peer).set(new Position(2, 2));
        server.send();
        long checksum = peer.world.checksum();
        try {
          peer.client.receive(ByteBuffer.wrap(bytes));
        } catch (ReplicationException _) {
          assertThat(peer.world.checksum()).isEqualTo(checksum);
          assertThat(peer.client.serverTick()).isOne();
        }
        runIgnoringRejection(() -> peer.session.receive(ByteBuffer.wrap(bytes)));
        runIgnoringRejection(() -> peer.session.decodeMessage(bytes));
        runIgnoringRejection(() -> peer.client.decodeMessage(bytes));
        server.send();
        peer.client.send();
      }
    }
  }

  private static void runIgnoringRejection(Runnable decode) {
    try {
      decode.run();
    } catch (ReplicationException _) { // Any other exception is a finding.
    }
  }
}
