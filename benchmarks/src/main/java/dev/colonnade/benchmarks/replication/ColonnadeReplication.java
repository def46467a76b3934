package dev.colonnade.benchmarks.replication;

import dev.colonnade.benchmarks.workload.Digest;
import dev.colonnade.benchmarks.workload.Inputs;
import dev.colonnade.benchmarks.workload.WriteSequence;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.annotation.Component;
import dev.colonnade.ecs.annotation.Replicated;
import dev.colonnade.ecs.replication.ClientSession;
import dev.colonnade.ecs.replication.ReplicationClient;
import dev.colonnade.ecs.replication.ReplicationServer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A replicated world. The server finds the changes itself, and processes acknowledgements. */
public abstract class ColonnadeReplication implements ReplicationScenario {
  @Replicated
  @Component
  record Position(float x, float y) {}

  @Replicated
  @Component
  record Velocity(float dx, float dy) {}

  @Replicated
  @Component
  record Health(int hp) {}

  final World world = createWorld();
  final ReplicationServer server = ReplicationServer.create(world);
  final List<ClientSession> sessions = new ArrayList<>();
  final PacketQueue acknowledgements = new PacketQueue();

  private final List<PacketQueue> packetQueues;
  private @Nullable ReplicationClient client;

  private final ColonnadeReplication_PositionLookup positions =
      ColonnadeReplication_PositionLookup.of(world);
  private final long[] entityIds = new long[ENTITY_COUNT];
  private final WriteSequence writeSequence = new WriteSequence(ENTITY_COUNT);

  private ColonnadeReplication(int clientCount) {
    packetQueues = Stream.generate(PacketQueue::new).limit(clientCount).toList();
    for (int i = 0; i < ENTITY_COUNT; i++) {
      entityIds[i] =
          world
              .spawn(
                  new Position(Inputs.getX(i), Inputs.getY(i)),
                  new Velocity(Inputs.getDx(i), Inputs.getDy(i)),
                  new Health(Inputs.getHp(i)))
              .id();
    }
  }

  /** Each operation reads the acknowledgements, moves 10% of the entities and sends. */
  public static final class Tick extends ColonnadeReplication {
    public Tick(int clientCount) {
      super(clientCount);
      connectClients();
      server.send();
      deliverPackets();
    }

    @Override
    public void runOperation() {
      acknowledgements.drainPackets(packet -> sessions.forEach(session -> session.receive(packet)));
      moveEntities();
      server.send();
    }
  }

  /** Each operation moves 10% of the entities, and replaces the client with a new one. */
  public static final class Join extends ColonnadeReplication {
    public Join() {
      super(1);
    }

    @Override
    public void runOperation() {
      moveEntities();
      connectClients();
      server.send();
    }
  }

  private static World createWorld() {
    World world = World.create();
    world.register(
        ColonnadeReplication_PositionType.INSTANCE,
        ColonnadeReplication_VelocityType.INSTANCE,
        ColonnadeReplication_HealthType.INSTANCE);
    return world;
  }

  /** Replaces the sessions and the client. */
  final void connectClients() {
    sessions.forEach(ClientSession::close);
    sessions.clear();
    acknowledgements.drainPackets(_ -> {});
    client = null;
    for (PacketQueue queue : packetQueues) {
      ClientSession session = server.addClient(queue::addPacket);
      session.setByteBudget(Integer.MAX_VALUE);
      sessions.add(session);
    }
  }

  /** Creates the client on first use, which is outside the timed code. */
  private ReplicationClient getClient() {
    if (client == null) {
      client = ReplicationClient.create(createWorld(), acknowledgements::addPacket);
    }
    return client;
  }

  final void moveEntities() {
    for (int i = 0; i < CHANGES_PER_TICK; i++) {
      int index = writeSequence.takeNextIndex();
      long id = entityIds[index];
      positions.x(id, positions.x(id) + Inputs.getDx(index) * Inputs.DT);
      positions.y(id, positions.y(id) + Inputs.getDy(index) * Inputs.DT);
    }
  }

  @Override
  public final long deliverPackets() {
    long byteCount = PacketQueue.drainEqualQueues(packetQueues, getClient()::receive);
    getClient().send();
    return byteCount;
  }

  @Override
  public final long computeChecksum() {
    deliverPackets();
    long sum = 0;
    for (long id : entityIds) {
      Entity replica = Objects.requireNonNull(getClient().findEntity(id));
      Position position = replica.get(Position.class);
      Velocity velocity = replica.get(Velocity.class);
      int hp = replica.get(Health.class).hp();
      sum += Digest.hashFields(position.x(), position.y(), velocity.dx(), velocity.dy(), hp);
    }
    return sum;
  }

  @Override
  public final void close() {
    sessions.forEach(ClientSession::close);
    world.close();
  }
}
