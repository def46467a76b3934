package dev.colonnade.benchmarks.replication;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import com.esotericsoftware.kryo.unsafe.UnsafeInput;
import com.esotericsoftware.kryo.unsafe.UnsafeOutput;
import dev.colonnade.benchmarks.peer.Components.Health;
import dev.colonnade.benchmarks.peer.Components.Position;
import dev.colonnade.benchmarks.peer.Components.Velocity;
import dev.colonnade.benchmarks.workload.Inputs;
import dev.colonnade.benchmarks.workload.WriteSequence;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.Stream;

/**
 * Kryo writes an index, a component mask and the components of each changed entity, for each
 * client. The game lists its changes itself and assumes that no packet is lost, so this case has no
 * change detection and no acknowledgements.
 */
public final class KryoReplication implements ReplicationScenario {
  private static final int POSITION_MASK = 1;
  private static final int VELOCITY_MASK = 2;
  private static final int HEALTH_MASK = 4;
  private static final int ALL_MASK = POSITION_MASK | VELOCITY_MASK | HEALTH_MASK;
  private static final int MAX_ENTITY_BYTES = 25;

  /** Selects Kryo's plain buffers or those that use {@code sun.misc.Unsafe}. */
  public enum BufferKind {
    SAFE,
    UNSAFE
  }

  /** The components of one world, by entity index. */
  private static final class Entities {
    final Position[] positions = new Position[ENTITY_COUNT];
    final Velocity[] velocities = new Velocity[ENTITY_COUNT];
    final Health[] healths = new Health[ENTITY_COUNT];
  }

  private final Kryo kryo = new Kryo();
  private final Output output;
  private final ByteBuffer outputBuffer;
  private final Input input;
  private final Entities entities = new Entities();
  private final Entities replicas = new Entities();
  private final List<PacketQueue> packetQueues;
  private final WriteSequence writeSequence = new WriteSequence(ENTITY_COUNT);
  private final int[] allIndexes = Inputs.createAscendingIndexes(ENTITY_COUNT);
  private final int[] changedIndexes = new int[CHANGES_PER_TICK];
  private final boolean sendsAllEntities;

  private KryoReplication(BufferKind bufferKind, int clientCount, boolean sendsAllEntities) {
    byte[] bytes = new byte[PacketQueue.MAX_PACKET_BYTES];
    output = bufferKind == BufferKind.SAFE ? new Output(bytes) : new UnsafeOutput(bytes);
    outputBuffer = ByteBuffer.wrap(bytes);
    input = bufferKind == BufferKind.SAFE ? new Input() : new UnsafeInput();
    this.sendsAllEntities = sendsAllEntities;
    // Nothing needs a reset between objects, as references are off and no class name is written.
    kryo.setAutoReset(false);
    for (int i = 0; i < ENTITY_COUNT; i++) {
      entities.positions[i] = new Position().initializeFields(i);
      entities.velocities[i] = new Velocity().initializeFields(i);
      entities.healths[i] = new Health().initializeFields(Inputs.getHp(i));
    }
    packetQueues = Stream.generate(PacketQueue::new).limit(clientCount).toList();
  }

  public static KryoReplication createTickScenario(BufferKind bufferKind, int clientCount) {
    KryoReplication scenario = new KryoReplication(bufferKind, clientCount, false);
    scenario.sendEntities(scenario.allIndexes, ALL_MASK);
    scenario.deliverPackets();
    return scenario;
  }

  public static KryoReplication createJoinScenario(BufferKind bufferKind) {
    return new KryoReplication(bufferKind, 1, true);
  }

  @Override
  public void runOperation() {
    for (int i = 0; i < CHANGES_PER_TICK; i++) {
      int index = writeSequence.takeNextIndex();
      entities.positions[index].x += Inputs.getDx(index) * Inputs.DT;
      entities.positions[index].y += Inputs.getDy(index) * Inputs.DT;
      changedIndexes[i] = index;
    }
    if (sendsAllEntities) {
      sendEntities(allIndexes, ALL_MASK);
    } else {
      sendEntities(changedIndexes, POSITION_MASK);
    }
  }

  private void sendEntities(int[] indexes, int mask) {
    for (PacketQueue queue : packetQueues) {
      for (int index : indexes) {
        if (output.position() > PacketQueue.MAX_PACKET_BYTES - MAX_ENTITY_BYTES) {
          flushPacket(queue);
        }
        writeEntity(index, mask);
      }
      flushPacket(queue);
    }
  }

  private void writeEntity(int index, int mask) {
    output.writeVarInt(index, true);
    output.writeByte(mask);
    if ((mask & POSITION_MASK) != 0) {
      kryo.writeObject(output, entities.positions[index], KryoSerializers.POSITION);
    }
    if ((mask & VELOCITY_MASK) != 0) {
      kryo.writeObject(output, entities.velocities[index], KryoSerializers.VELOCITY);
    }
    if ((mask & HEALTH_MASK) != 0) {
      kryo.writeObject(output, entities.healths[index], KryoSerializers.HEALTH);
    }
  }

  private void flushPacket(PacketQueue queue) {
    queue.addPacket(outputBuffer.clear().limit(output.position()));
    output.reset();
  }

  @Override
  public long deliverPackets() {
    return PacketQueue.drainEqualQueues(packetQueues, this::readPacket);
  }

  @SuppressWarnings("ByteBufferBackingArray") // A packet of PacketQueue starts at offset 0.
  private void readPacket(ByteBuffer packet) {
    input.setBuffer(packet.array(), 0, packet.limit());
    while (input.position() < input.limit()) {
      int index = input.readVarInt(true);
      int mask = input.readByte();
      if ((mask & POSITION_MASK) != 0) {
        replicas.positions[index] =
            kryo.readObject(input, Position.class, KryoSerializers.POSITION);
      }
      if ((mask & VELOCITY_MASK) != 0) {
        replicas.velocities[index] =
            kryo.readObject(input, Velocity.class, KryoSerializers.VELOCITY);
      }
      if ((mask & HEALTH_MASK) != 0) {
        replicas.healths[index] = kryo.readObject(input, Health.class, KryoSerializers.HEALTH);
      }
    }
  }

  @Override
  public long computeChecksum() {
    deliverPackets();
    long sum = 0;
    for (int i = 0; i < ENTITY_COUNT; i++) {
      sum += replicas.positions[i].hashFields(replicas.velocities[i], replicas.healths[i]);
    }
    return sum;
  }
}
