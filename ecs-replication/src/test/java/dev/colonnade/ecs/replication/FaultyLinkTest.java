package dev.colonnade.ecs.replication;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.ChildOf;
import dev.colonnade.ecs.Disabled;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.Snapshot;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.replication.Fixtures.Armed;
import dev.colonnade.ecs.replication.Fixtures.Bag;
import dev.colonnade.ecs.replication.Fixtures.Follows;
import dev.colonnade.ecs.replication.Fixtures.Health;
import dev.colonnade.ecs.replication.Fixtures.Holds;
import dev.colonnade.ecs.replication.Fixtures.NetId;
import dev.colonnade.ecs.replication.Fixtures.Owner;
import dev.colonnade.ecs.replication.Fixtures.Position;
import dev.colonnade.ecs.replication.Fixtures.Score;
import dev.colonnade.ecs.replication.Fixtures.Stunned;
import dev.colonnade.ecs.scene.Scenes;
import dev.colonnade.ecs.spi.Backend;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Random changes over links that lose, repeat and reorder packets. */
class FaultyLinkTest {
  private static final int TICK_COUNT = 60;
  private static final List<Class<? extends Record>> TYPES =
      List.of(
          Position.class,
          Health.class,
          NetId.class,
          Follows.class,
          Owner.class,
          Holds.class,
          Stunned.class,
          Bag.class,
          Armed.class,
          ChildOf.class,
          Disabled.class);

  /** The values of an entity that do not depend on other entities, as of one send. */
  private record Version(long id, List<Record> values) {}

  /** One client, with what it was shown. */
  private static final class Observed {
    final Peer peer;
    final Set<Long> hiddenIds = new HashSet<>();

    /** By server id, the index in {@link #history} of the version that the client showed last. */
    final Map<Long, Integer> shownTicks = new HashMap<>();

    Observed(ReplicationServer server) {
      peer = new Peer(server);
    }
  }

  @AutoClose private final World world = Fixtures.createWorld();
  private final ReplicationServer server = ReplicationServer.create(world);
  private final List<Observed> clients = new ArrayList<>();
  private final List<Set<Version>> history = new ArrayList<>();
  private final Set<Long> knownIds = new HashSet<>();
  private Random random;
  private Snapshot snapshot;

  static IntStream listSeeds() {
    return IntStream.range(0, Integer.getInteger("link.seeds", 60));
  }

  @ParameterizedTest
  @MethodSource("listSeeds")
  void clientsSeeWholeUpdatesInOrderAndConverge(int seed) {
    random = new Random(seed);
    for (int tick = 0; tick < TICK_COUNT; tick++) {
      if (tick % 25 == 0) {
        addClient();
      }
      IntStream.range(0, random.nextInt(12)).forEach(_ -> changeWorld());
      sendTick();
      clients.forEach(this::deliverWithFaults);
      if (random.nextInt(20) == 0 || tick == TICK_COUNT - 1) {
        verifyConvergence();
      }
    }
    clients.forEach(client -> client.peer.close());
  }

  private void addClient() {
    Observed client = new Observed(server);
    if (random.nextBoolean()) {
      client.peer.session.setVisibility(entity -> !client.hiddenIds.contains(entity.id()));
    } else {
      client.hiddenIds.add(0L);
    }
    client.peer.session.setByteBudget(random.nextBoolean() ? 65_536 : 200 + random.nextInt(2000));
    clients.add(client);
  }

  private List<Entity> listEntities() {
    List<Entity> entities = new ArrayList<>();
    for (var table : Backend.of(world).getTables()) {
      IntStream.range(0, table.size()).forEach(row -> entities.add(world.entity(table.getId(row))));
    }
    return entities;
  }

  private <T> T drawElement(List<T> elements) {
    return elements.get(random.nextInt(elements.size()));
  }

  private void changeWorld() {
    List<Entity> entities = listEntities();
    if (entities.size() < 4 || random.nextInt(8) == 0) {
      world.spawn(random.nextBoolean() ? new Position(random.nextInt(), 0) : new Stunned(1));
      return;
    }
    Entity entity = drawElement(entities);
    Entity other = drawElement(entities);
    int number = random.nextInt(1000);
    switch (random.nextInt(24)) {
      case 0 -> entity.despawn();
      case 1, 2 -> entity.remove(drawElement(TYPES));
      case 3, 4 -> entity.set(new Position(number, 1), new Health(number, 0));
      case 5 ->
          entities.stream()
              .filter(each -> each.has(Position.class))
              .forEach(each -> Fixtures_PositionRef.of(each).x(number));
      case 6, 7 -> moveKey(entity, number % 4);
      case 8 -> entity.set(new Follows(other));
      case 9 -> entity.set(new Owner(other));
      case 10, 11 -> entity.set(new Holds(other, number));
      case 12 -> entity.remove(Holds.class, other);
      case 13 -> entity.set(new Stunned(number), new Armed());
      case 14 -> entity.set(new Bag(new ArrayList<>(List.of(other)), "x".repeat(number * 4)));
      case 15 ->
          entities.stream()
              .filter(each -> each.has(Bag.class))
              .forEach(each -> each.get(Bag.class).items().add(other));
      case 16, 17 -> attachChild(entity, other);
      case 18 -> entity.disable();
      case 19 -> world.setResource(new Score(number, other));
      case 20, 21 -> toggleVisibility(drawElement(clients), entity);
      case 22 -> world.removeResource(Score.class);
      default -> replaceWorld();
    }
  }

  private void moveKey(Entity entity, int key) {
    Entity holder = Fixtures_NetIdLookup.of(world).findByValue(key);
    NetId previous = entity.find(NetId.class);
    if (holder != null) {
      holder.remove(NetId.class);
    }
    entity.set(new NetId(key));
    if (holder != null && previous != null && previous.value() != key) {
      holder.set(previous);
    }
  }

  private static void attachChild(Entity child, Entity parent) {
    if (!child.equals(parent)) {
      parent.remove(ChildOf.class);
      child.set(new ChildOf(parent));
    }
  }

  private static void toggleVisibility(Observed client, Entity entity) {
    if (!client.hiddenIds.contains(0L) && !client.hiddenIds.add(entity.id())) {
      client.hiddenIds.remove(entity.id());
    }
  }

  private void replaceWorld() {
    switch (random.nextInt(4)) {
      case 0 -> snapshot = world.snapshot();
      case 1 -> world.restore(snapshot != null ? snapshot : world.snapshot());
      case 2 -> world.compact();
      default -> {
        ByteArrayOutputStream saved = new ByteArrayOutputStream();
        Scenes.save(world, saved);
        Scenes.replace(world, new ByteArrayInputStream(saved.toByteArray()));
      }
    }
  }

  private void sendTick() {
    Set<Version> versions = new HashSet<>();
    for (Entity entity : listEntities()) {
      knownIds.add(entity.id());
      versions.add(readVersion(entity.id(), entity));
    }
    history.add(versions);
    server.send();
  }

  private static Version readVersion(long id, Entity entity) {
    Bag bag = entity.find(Bag.class);
    return new Version(
        id,
        Arrays.asList(
            entity.find(Position.class),
            entity.find(Health.class),
            entity.find(Stunned.class),
            entity.find(Armed.class),
            entity.find(Disabled.class),
            bag == null ? null : new Bag(List.of(), bag.label() + bag.items().size())));
  }

  private void deliverWithFaults(Observed client) {
    applyFaults(
        client.peer.toClient,
        packet -> {
          client.peer.client.receive(packet);
          verifyVersions(client);
        });
    client.peer.client.send();
    applyFaults(client.peer.toServer, client.peer.session::receive);
  }

  private void applyFaults(List<byte[]> packets, Consumer<ByteBuffer> receiver) {
    Collections.shuffle(packets, random);
    packets.removeIf(packet -> {
      int outcome =
          random.nextInt(10); // Lost, delayed, delivered and repeated later, or delivered.
      if (outcome >= 5) {
        receiver.accept(ByteBuffer.wrap(packet));
      }
      return outcome < 2 || outcome > 6;
    });
  }

  /**
   * Each replica equals its entity as of one send, which is not earlier than the one it last did.
   */
  private void verifyVersions(Observed client) {
    for (long id : knownIds) {
      Entity replica = client.peer.client.findEntity(id);
      if (replica != null) {
        Version shown = readVersion(id, replica);
        client.shownTicks.put(
            id,
            IntStream.range(client.shownTicks.getOrDefault(id, 0), history.size())
                .filter(tick -> history.get(tick).contains(shown))
                .findFirst()
                .orElseThrow(
                    () -> new AssertionError("The server never had, or no longer has, " + shown)));
      }
    }
  }

  private void verifyConvergence() {
    int byteCount = 1;
    for (int round = 0; byteCount != 0; round++) {
      assertThat(round).as("rounds until nothing is sent").isLessThan(1000);
      sendTick();
      byteCount = clients.stream().mapToInt(client -> client.peer.deliverAll()).sum();
    }
    for (Observed client : clients) {
      List<Entity> visible =
          listEntities().stream()
              .filter(entity ->
                  !client.hiddenIds.contains(entity.id())
                      && TYPES.subList(0, 9).stream().anyMatch(entity::has))
              .toList();
      assertThat(client.peer.world.count()).isEqualTo(visible.size());
      for (Entity entity : visible) {
        for (Class<? extends Record> type : TYPES) {
          assertThat(client.peer.findReplica(entity).getAll(type))
              .as("%s of %s", type, entity)
              .map(Record.class::cast)
              .containsExactlyInAnyOrderElementsOf(
                  entity.getAll(type).stream()
                      .map(value -> mapEntities(value, client.peer))
                      .filter(Objects::nonNull)
                      .toList());
        }
      }
      assertThat(client.peer.world.findResource(Score.class))
          .isEqualTo(mapEntities(world.findResource(Score.class), client.peer));
    }
  }

  /** Returns the value as the client should have it, or null if it should have none. */
  private static Record mapEntities(Record value, Peer peer) {
    return switch (value) {
      case Follows(Entity leader) -> new Follows(mapEntity(leader, peer));
      case Score(int points, Entity leader) -> new Score(points, mapEntity(leader, peer));
      case Bag(List<Entity> items, String label) ->
          new Bag(items.stream().map(item -> mapEntity(item, peer)).toList(), label);
      case Owner(Entity owner) ->
          mapEntity(owner, peer) == null ? null : new Owner(mapEntity(owner, peer));
      case ChildOf(Entity parent) ->
          mapEntity(parent, peer) == null ? null : new ChildOf(mapEntity(parent, peer));
      case Holds(Entity item, int count) ->
          mapEntity(item, peer) == null ? null : new Holds(mapEntity(item, peer), count);
      case null, default -> value;
    };
  }

  private static Entity mapEntity(Entity entity, Peer peer) {
    return entity == null || !entity.isAlive() ? null : peer.findReplica(entity);
  }
}
