package dev.colonnade.examples.arena.net;

import dev.colonnade.ecs.replication.ReplicationException;
import dev.colonnade.examples.arena.game.Rules;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Random;

/** A non-blocking UDP socket on loopback that drops and delays the datagrams that it sends. */
public final class UdpEndpoint implements AutoCloseable {
  /** Handles one datagram. {@code payload} is valid during the call. */
  @FunctionalInterface
  public interface Receiver {
    void receiveDatagram(SocketAddress sender, Channel channel, ByteBuffer payload);
  }

  private record DelayedDatagram(double dueMillis, SocketAddress target, ByteBuffer bytes) {}

  private static final List<Channel> CHANNELS = List.of(Channel.values());
  private static final int MAX_DATAGRAM_BYTES = 1500;

  private final DatagramChannel socket;
  private final LinkConditions conditions;
  private final Random random;
  private final ByteBuffer receiveBuffer = ByteBuffer.allocate(MAX_DATAGRAM_BYTES);
  private final Queue<DelayedDatagram> delayedDatagrams =
      new PriorityQueue<>(Comparator.comparingDouble(DelayedDatagram::dueMillis));

  private double clockMillis;
  private long sentByteCount;
  private int sentDatagramCount;
  private int droppedDatagramCount;

  /** Binds to a free port. {@code seed} determines which datagrams are dropped. */
  public UdpEndpoint(LinkConditions conditions, long seed) throws IOException {
    this.conditions = conditions;
    random = new Random(seed);
    socket = DatagramChannel.open();
    socket.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
    socket.configureBlocking(false);
  }

  public SocketAddress getAddress() throws IOException {
    return socket.getLocalAddress();
  }

  /** Copies {@code payload} into the queue of {@link #flushDatagrams}, unless it is dropped. */
  public void sendDatagram(SocketAddress target, Channel channel, ByteBuffer payload) {
    ByteBuffer bytes = ByteBuffer.allocate(1 + payload.remaining());
    bytes.put((byte) CHANNELS.indexOf(channel)).put(payload).flip();
    sentDatagramCount++;
    sentByteCount += bytes.remaining();
    if (random.nextDouble(100) < conditions.lossPercent()) {
      droppedDatagramCount++;
      return;
    }
    double delayMillis =
        conditions.latencyMillis() + random.nextDouble() * conditions.jitterMillis();
    delayedDatagrams.add(new DelayedDatagram(clockMillis + delayMillis, target, bytes));
  }

  /** Writes the datagrams that are due to the socket, then advances the clock by one step. */
  public void flushDatagrams() throws IOException {
    while (!delayedDatagrams.isEmpty() && delayedDatagrams.element().dueMillis() <= clockMillis) {
      DelayedDatagram datagram = delayedDatagrams.remove();
      socket.send(datagram.bytes(), datagram.target());
    }
    clockMillis += 1000.0 / Rules.STEPS_PER_SECOND;
  }

  /** Passes each datagram that has arrived to {@code receiver}, and discards malformed ones. */
  public void receiveDatagrams(Receiver receiver) throws IOException {
    SocketAddress sender;
    while ((sender = socket.receive(receiveBuffer.clear())) != null) {
      int channelIndex = receiveBuffer.flip().hasRemaining() ? receiveBuffer.get() : -1;
      if (channelIndex >= 0 && channelIndex < CHANNELS.size()) {
        try {
          receiver.receiveDatagram(sender, CHANNELS.get(channelIndex), receiveBuffer);
        } catch (ReplicationException exception) {
          System.err.println("Discarded a datagram from " + sender + ": " + exception.getMessage());
        }
      }
    }
  }

  public long getSentByteCount() {
    return sentByteCount;
  }

  public int getSentDatagramCount() {
    return sentDatagramCount;
  }

  public int getDroppedDatagramCount() {
    return droppedDatagramCount;
  }

  @Override
  public void close() throws IOException {
    socket.close();
  }
}
