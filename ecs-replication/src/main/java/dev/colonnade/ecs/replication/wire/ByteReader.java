package dev.colonnade.ecs.replication.wire;

import java.util.Arrays;

/** Reads untrusted bytes. Every method throws {@link MalformedDataException} for invalid ones. */
public final class ByteReader {
  private final byte[] bytes;
  private int position;

  public ByteReader(byte[] bytes) {
    this.bytes = bytes;
  }

  public int getPosition() {
    return position;
  }

  public int getRemaining() {
    return bytes.length - position;
  }

  public int readByte() {
    if (position == bytes.length) {
      throw new MalformedDataException(
          "The data ends inside a value, after " + position + " bytes.");
    }
    return bytes[position++] & 0xFF;
  }

  /** Reads {@code byteCount} bytes as a little-endian number. */
  public long readFixed(int byteCount) {
    long value = 0;
    for (int shift = 0; shift < byteCount * Byte.SIZE; shift += Byte.SIZE) {
      value |= (long) readByte() << shift;
    }
    return value;
  }

  public long readUnsigned() {
    long value = 0;
    for (int shift = 0; shift < Long.SIZE; shift += 7) {
      int next = readByte();
      value |= (long) (next & 0x7F) << shift;
      if (next < 0x80) {
        return value;
      }
    }
    throw new MalformedDataException("A number is longer than ten bytes.");
  }

  public long readSigned() {
    long value = readUnsigned();
    return value >>> 1 ^ -(value & 1);
  }

  /** Reads an unsigned number up to {@code max}. {@code name} says what it is in an error. */
  public int readBounded(int max, String name) {
    return (int) requireRange(readUnsigned(), 0, max, name);
  }

  /** Reads the number of the items that follow, each of which takes at least one byte. */
  public int readCount(String name) {
    long count = readUnsigned();
    return (int) requireRange(count, 0, getRemaining(), name);
  }

  public static long requireRange(long value, long min, long max, String name) {
    if (value < min || value > max) {
      throw new MalformedDataException(
          "The " + name + " is " + value + ", but must be from " + min + " to " + max + ".");
    }
    return value;
  }

  public String readString() {
    char[] chars = new char[readCount("length of a string")];
    for (int index = 0; index < chars.length; index++) {
      chars[index] = (char) readBounded(Character.MAX_VALUE, "character");
    }
    return new String(chars);
  }

  public byte[] readBytes(int count) {
    int start = position;
    position += (int) requireRange(count, 0, getRemaining(), "byte count");
    return copyFrom(start);
  }

  /** Reads an entity id, or zero for null. */
  public long readEntityId() {
    int slot = readBounded(Slots.MAX_SLOT, "slot of an entity");
    return slot == 0 ? 0 : Slots.toId(slot, readBounded(Integer.MAX_VALUE, "generation"));
  }

  /** Returns the bytes from {@code start} to the current position. */
  public byte[] copyFrom(int start) {
    return Arrays.copyOfRange(bytes, start, position);
  }

  public void requireEnd() {
    requireRange(getRemaining(), 0, 0, "number of bytes after the last value");
  }
}
