package dev.colonnade.ecs.replication.wire;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.zip.CRC32;

/**
 * A received packet or message whose version and checksum are valid. The static methods write one.
 *
 * @param body what follows the header
 */
public record Frame(Kind kind, int schemaHash, ByteReader body) {
  public static final int MAX_PACKET_BYTES = 1200;

  /** The limit for one message, and for all values of one entity. */
  public static final int MAX_VALUE_BYTES = 1 << 20;

  public static final int HEADER_BYTES = 5;
  public static final int CHECKSUM_BYTES = 4;

  private static final int VERSION = 1;

  /** What the body holds. The ordinal is its number on the wire. */
  public enum Kind {
    SCHEMA,
    UPDATES,
    FRAGMENT,
    ACKNOWLEDGEMENT,
    MESSAGE
  }

  /** Makes {@code output} an empty frame. */
  @SuppressWarnings("EnumOrdinal")
  public static void writeHeader(ByteWriter output, Kind kind, int schemaHash) {
    output.truncate(0);
    output.writeByte(VERSION << 4 | kind.ordinal());
    output.writeFixed(schemaHash, Integer.BYTES);
  }

  public static void writeChecksum(ByteWriter output) {
    output.writeFixed(computeChecksum(output.getArray(), output.size()), CHECKSUM_BYTES);
  }

  public static int computeChecksum(byte[] bytes, int length) {
    CRC32 checksum = new CRC32();
    checksum.update(bytes, 0, length);
    return (int) checksum.getValue();
  }

  /** Reads the remaining bytes of a packet, and leaves the buffer's position unchanged. */
  public static Frame readPacket(ByteBuffer packet) {
    if (packet.remaining() > MAX_PACKET_BYTES
        || packet.remaining() < HEADER_BYTES + CHECKSUM_BYTES) {
      throw new MalformedDataException(
          "The buffer has "
              + packet.remaining()
              + " bytes remaining, which no packet has. Pass exactly one packet, and flip() the buffer after filling it.");
    }
    byte[] bytes = new byte[packet.remaining()];
    packet.get(packet.position(), bytes);
    return read(bytes, MAX_PACKET_BYTES);
  }

  @SuppressWarnings("EnumOrdinal")
  public static Frame read(byte[] bytes, int maxLength) {
    int bodyEnd =
        (int)
                ByteReader.requireRange(
                    bytes.length, HEADER_BYTES + CHECKSUM_BYTES, maxLength, "length in bytes")
            - CHECKSUM_BYTES;
    if (ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).getInt(bodyEnd)
        != computeChecksum(bytes, bodyEnd)) {
      throw new MalformedDataException(
          "The checksum is wrong: the bytes are damaged, or are not from Colonnade.");
    }
    ByteReader body = new ByteReader(Arrays.copyOf(bytes, bodyEnd));
    int first = body.readByte();
    ByteReader.requireRange(first >> 4, VERSION, VERSION, "wire format version");
    Kind[] kinds = Kind.values();
    Kind kind =
        kinds[(int) ByteReader.requireRange(first & 0xF, 0, kinds.length - 1, "packet kind")];
    return new Frame(kind, (int) body.readFixed(Integer.BYTES), body);
  }

  public void requireKind(Kind expected) {
    if (kind != expected) {
      throw createKindException();
    }
  }

  public MalformedDataException createKindException() {
    return new MalformedDataException(
        "This method does not take a frame of the kind "
            + kind
            + ". Pass the server's packets to client.receive, the client's to session.receive, and messages to decodeMessage.");
  }
}
