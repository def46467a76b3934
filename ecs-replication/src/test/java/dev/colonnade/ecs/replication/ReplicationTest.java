package dev.colonnade.ecs.replication;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import dev.colonnade.ecs.ChildOf;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.Snapshot;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.replication.Fixtures.Attack;
import dev.colonnade.ecs.replication.Fixtures.Bag;
import dev.colonnade.ecs.replication.Fixtures.Bounds;
import dev.colonnade.ecs.replication.Fixtures.Color;
import dev.colonnade.ecs.replication.Fixtures.Escort;
import dev.colonnade.ecs.replication.Fixtures.Everything;
import dev.colonnade.ecs.replication.Fixtures.Follows;
import dev.colonnade.ecs.replication.Fixtures.Health;
import dev.colonnade.ecs.replication.Fixtures.Local;
import dev.colonnade.ecs.replication.Fixtures.NetId;
import dev.colonnade.ecs.replication.Fixtures.Node;
import dev.colonnade.ecs.replication.Fixtures.Position;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReplicationTest {
  @AutoClose private final World world = Fixtures.createWorld();
  private final ReplicationServer server = ReplicationServer.create(world);
  @AutoClose private final Peer peer = new Peer(server);

  private int exchangePackets() {
    server.send();
    return peer.deliverAll();
  }

  @Test
  void sendsEveryKindOfValue() {
    Entity entity = world.spawn(Fixtures.createBounds(), new Local(1));
    entity.set(Fixtures.createEverything(entity));
    exchangePackets();
    Entity replica = peer.findReplica(entity);
    assertThat(replica.get(Bounds.class)).isEqualTo(Fixtures.createBounds());
    Everything actual = replica.get(Everything.class);
    Everything expected = Fixtures.createEverything(replica);
    assertThat(Arrays.deepToString(actual.grid())).isEqualTo("[[1, -2], null, []]");
    assertThat(actual.ids()).containsExactlyElementsOf(expected.ids());
    assertThat(actual)
        .extracting("color", "boxed", "moods", "colors", "delay", "start", "price", "total")
        .containsExactly(
            Color.GREEN,
            null,
            expected.moods(),
            expected.colors(),
            expected.delay(),
            expected.start(),
            expected.price(),
            expected.total());
    assertThat(replica.has(Local.class)).isFalse();
    entity.get(Everything.class).grid()[0][1] = 5;
    exchangePackets();
    assertThat(replica.get(Everything.class).grid()[0]).containsExactly(1, 5);
  }

  @Test
  void sendsOnlyWhatChangedSinceTheAcknowledgement() {
    List<Entity> entities =
        IntStream.range(0, 100)
            .mapToObj(index -> world.spawn(new Position(index, 0), new Health(9, 0)))
            .toList();
    exchangePackets();
    assertThat(exchangePackets()).isZero();
    Fixtures_PositionRef.of(entities.get(3)).y(4);
    Fixtures_HealthRef.of(entities.get(4)).flashFrames(4);
    assertThat(exchangePackets()).isEqualTo(22);
    assertThat(peer.findReplica(entities.get(3)).get(Position.class)).isEqualTo(new Position(3, 4));
    assertThat(peer.client.serverTick()).isEqualTo(3);
  }

  @Test
  void leavesTheClientsOwnStateAlone() {
    Entity own = peer.world.spawn(new Position(7, 7));
    Entity entity = world.spawn(new Health(5, 99));
    exchangePackets();
    Entity replica = peer.findReplica(entity);
    assertThat(replica.get(Health.class)).isEqualTo(new Health(5, 0));
    replica.set(new Local(1), new Health(5, 3));
    entity.set(new Health(4, 99));
    exchangePackets();
    assertThat(replica.get(Health.class)).isEqualTo(new Health(4, 3));
    assertThat(replica.has(Local.class)).isTrue();
    entity.remove(Health.class);
    exchangePackets();
    assertThat(replica.isAlive()).isFalse();
    assertThat(own.get(Position.class)).isEqualTo(new Position(7, 7));
  }

  @Test
  void callbacksSeeTheWholeUpdateOnceWithItsCause() {
    List<String> calls = new ArrayList<>();
    peer.world
        .observer("added")
        .with(Health.class)
        .onAddWithCause(
            Position.class,
            (entity, cause) -> calls.add(cause + " " + entity.get(Health.class).points()));
    peer.world
        .observer("set")
        .onSet(Position.class, entity -> calls.add("set " + entity.get(Health.class).points()));
    Entity entity = world.spawn(new Position(0, 0), new Health(5, 0));
    server.send();
    exchangePackets();
    entity.set(new Position(1, 0), new Health(6, 0));
    server.send();
    exchangePackets();
    assertThat(calls).containsExactly("REPLICATED 5", "set 5", "set 6");
  }

  @Test
  void aCallbackThatThrowsLosesNoUpdate() {
    List<Entity> entities =
        List.of(world.spawn(new Position(0, 0)), world.spawn(new Position(0, 0)));
    exchangePackets();
    peer.world
        .observer("fail")
        .onSet(
            Position.class,
            _ -> {
              throw new UnsupportedOperationException();
            });
    entities.forEach(entity -> entity.set(new Position(1, 1)));
    assertThatThrownBy(this::exchangePackets).isInstanceOf(UnsupportedOperationException.class);
    assertThat(entities).allMatch(entity -> peer.findReplica(entity).get(Position.class).x() == 1);
  }

  @Test
  void anInvisibleTargetReadsNullAndLeavesNoTraceInThePackets() {
    List<List<byte[]>> packets = new ArrayList<>();
    for (int hiddenCount : new int[] {1, 300}) {
      try (World other = Fixtures.createWorld()) {
        ReplicationServer otherServer = ReplicationServer.create(other);
        Entity seen = other.spawn();
        Entity hidden =
            IntStream.range(0, hiddenCount)
                .mapToObj(index -> other.spawn(new NetId(index)))
                .toList()
                .getLast();
        seen.set(new Follows(hidden), new Escort(hidden), new ChildOf(hidden));
        try (Peer otherPeer = new Peer(otherServer)) {
          otherPeer.session.setVisibility(seen::equals);
          otherServer.send();
          packets.add(List.copyOf(otherPeer.toClient));
          otherPeer.deliverAll();
          Entity replica = otherPeer.findReplica(seen);
          assertThat(replica.components()).containsExactly(Fixtures_FollowsType.INSTANCE);
          assertThat(replica.get(Follows.class).leader()).isNull();
          otherPeer.session.setVisibility(_ -> true);
          otherServer.send();
          otherPeer.deliverAll();
          assertThat(
                  List.of(
                      replica.parent(),
                      replica.get(Escort.class).leader(),
                      replica.get(Follows.class).leader()))
              .containsOnly(otherPeer.findReplica(hidden));
        }
      }
    }
    assertThat(packets.getFirst()).containsExactlyElementsOf(packets.getLast());
  }

  @ParameterizedTest
  @ValueSource(ints = {64, 300, 5000})
  void staysWithinTheBudgetAndStarvesNoEntity(int budget) {
    peer.session.setByteBudget(budget);
    List<Entity> entities =
        IntStream.range(0, 200).mapToObj(index -> world.spawn(new Position(index, 0))).toList();
    Entity large = world.spawn(new Bag(List.of(), "x".repeat(3000)));
    for (int tick = 1; tick <= 400; tick++) {
      for (Entity entity : entities) {
        Fixtures_PositionRef.of(entity).y(tick);
      }
      assertThat(exchangePackets()).isLessThanOrEqualTo(budget);
    }
    assertThat(entities).allMatch(entity -> peer.findReplica(entity).get(Position.class).y() > 300);
    assertThat(peer.findReplica(large).get(Bag.class).label()).hasSize(3000);
  }

  @Test
  void manyLargeEntitiesAllArrive() {
    peer.session.setByteBudget(Integer.MAX_VALUE);
    List<Entity> entities =
        IntStream.range(0, 12)
            .mapToObj(_ -> world.spawn(new Bag(List.of(), "x".repeat(900_000))))
            .toList();
    IntStream.range(0, 6).forEach(_ -> exchangePackets());
    assertThat(entities).allMatch(entity -> peer.findReplica(entity) != null);
  }

  @Test
  void anOversizedEntityIsRejectedAndLosesNoOtherChange() {
    Entity other = world.spawn(new Position(0, 0));
    exchangePackets();
    other.set(new Position(1, 1));
    Entity large = world.spawn(new Bag(List.of(), "x".repeat(1 << 20)));
    assertThatThrownBy(server::send).hasMessageContainingAll("Bag", "1048576");
    large.despawn();
    exchangePackets();
    assertThat(peer.findReplica(other).get(Position.class).x()).isOne();
  }

  @Test
  void theVisibilityTestGetsALivingEntityAfterAReplay() {
    peer.session.setVisibility(entity -> entity.get(Position.class).x() > 0);
    Snapshot snapshot = world.snapshot();
    world.spawn(new Position(0, 0));
    exchangePackets();
    world.restore(snapshot);
    Entity replayed = world.spawn(new Position(1, 0));
    exchangePackets();
    assertThat(peer.findReplica(replayed).get(Position.class).x()).isOne();
  }

  @Test
  void aClientRejectsASecondSession() {
    world.spawn(new Position(0, 0));
    exchangePackets();
    peer.session.close();
    server.addClient(peer.client::receive);
    assertThatThrownBy(server::send)
        .isInstanceOf(ReplicationException.class)
        .hasMessageContaining("new ReplicationClient");
    assertThatThrownBy(server::send).hasMessageContaining("second session");
  }

  @Test
  void aSendInASystemSeesItsChanges() {
    List<Entity> spawned = new ArrayList<>();
    world.defer(() -> {
      server.send();
      spawned.add(world.spawn(new Position(1, 2)));
    });
    peer.deliverAll();
    assertThat(peer.findReplica(spawned.getFirst())).isNotNull();
  }

  @Test
  void aClosedSessionGetsNothingAndAFailingTransportStopsNoOther() {
    server.addClient(_ -> {
      throw new UnsupportedOperationException();
    });
    try (Peer late = new Peer(server)) {
      Entity entity = world.spawn(new Position(1, 2));
      peer.session.close();
      assertThatThrownBy(server::send).isInstanceOf(UnsupportedOperationException.class);
      late.deliverAll();
      assertThat(late.findReplica(entity)).isNotNull();
      assertThat(peer.toClient).isEmpty();
    }
  }

  @Test
  void messagesMapEntitiesInBothDirections() {
    Entity seen = world.spawn(new NetId(1));
    Entity hidden = world.spawn(new NetId(2));
    peer.world.spawn();
    exchangePackets();
    byte[] attackOnHidden = peer.client.encodeMessage(new Attack(peer.findReplica(hidden), null));
    peer.session.setVisibility(seen::equals);
    List<Node> plan = List.of(new Node(new Node(null)));
    assertThat(
            peer.session.decodeMessage(
                peer.client.encodeMessage(new Attack(peer.findReplica(seen), plan))))
        .isEqualTo(new Attack(seen, plan));
    assertThat(peer.client.decodeMessage(peer.session.encodeMessage(new Attack(seen, plan))))
        .isEqualTo(new Attack(peer.findReplica(seen), plan));
    assertThat(peer.session.decodeMessage(attackOnHidden)).isEqualTo(new Attack(null, null));
    assertThat(peer.client.decodeMessage(peer.session.encodeMessage(new Attack(hidden, null))))
        .isEqualTo(new Attack(null, null));
  }

  @Test
  void misuseNamesTheFix() {
    Node deep =
        IntStream.range(0, 40)
            .boxed()
            .reduce(new Node(null), (next, _) -> new Node(next), (first, _) -> first);
    assertThatThrownBy(() -> peer.client.encodeMessage(new Attack(null, List.of(deep))))
        .hasMessageContainingAll("Attack", "nesting", "32");
    assertThatThrownBy(() -> peer.client.encodeMessage(new Local(1)))
        .hasMessageContainingAll("Local", "@Replicated");
    assertThatThrownBy(() -> peer.client.encodeMessage(new Attack(world.spawn(), null)))
        .hasMessageContaining("another world");
    assertThatThrownBy(() -> peer.session.setByteBudget(63))
        .hasMessageContainingAll("bytesPerSend", "64");
    try (World late = World.create()) {
      ReplicationServer early = ReplicationServer.create(late);
      late.spawn(new Position(0, 0));
      assertThatThrownBy(early::send).hasMessageContainingAll("Position", "world.register");
    }
  }

  @Test
  void differentSchemasNameTheFirstDifference() {
    try (Peer other = new Peer(server, World.create())) {
      world.spawn(new Position(1, 2));
      server.send();
      assertThat(other.toClient)
          .hasSizeGreaterThan(1)
          .allSatisfy(packet ->
              assertThatThrownBy(() -> other.client.receive(ByteBuffer.wrap(packet)))
                  .isInstanceOf(ReplicationException.class)
                  .hasMessageContainingAll("\"armed component\"", "no further type"));
      assertThat(other.world.count()).isZero();
    }
  }

  @Test
  void aSteadyTickAllocatesNothingForEachEntity() {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    List<Entity> entities =
        IntStream.range(0, 3000)
            .mapToObj(index -> world.spawn(new Position(index, 0), new Health(1, 0)))
            .toList();
    peer.session.close();
    server.addClient(_ -> {}); // It never acknowledges, so every tick sends everything.
    long allocatedBytes = 0;
    for (int tick = 0; tick < 200; tick++) { // By then, the list of sent packets is at its limit.
      for (Entity entity : entities) {
        entity.set(new Position(tick, 1));
      }
      long before = threads.getCurrentThreadAllocatedBytes();
      server.send();
      allocatedBytes = threads.getCurrentThreadAllocatedBytes() - before;
    }
    assertThat(allocatedBytes).isLessThan(entities.size() * 2L);
  }
}
