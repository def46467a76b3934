package dev.colonnade.ecs.replication.wire;

import java.util.Arrays;
import java.util.function.LongUnaryOperator;

/**
 * A growing buffer of encoded values. Entity references stay apart from the bytes until {@link
 * #append}, because each client may see other ones.
 */
public final class ByteWriter {
  private static final long[] NO_REFERENCES = {};

  private byte[] bytes = new byte[16];
  private int size;

  /** For each reference, its offset in the bytes and then its entity id. */
  private long[] references = NO_REFERENCES;

  private int referenceCount;

  public int size() {
    return size;
  }

  public int getReferenceCount() {
    return referenceCount;
  }

  public long getReference(int index) {
    return references[index * 2 + 1];
  }

  /** Returns the bytes. The array may be longer, and is valid until the next write. */
  public byte[] getArray() {
    return bytes;
  }

  public byte[] toArray() {
    return Arrays.copyOf(bytes, size);
  }

  /** Discards the bytes from {@code newSize} on, and every reference. */
  public void truncate(int newSize) {
    size = newSize;
    referenceCount = 0;
  }

  private void reserve(int count) {
    if (count > bytes.length - size) {
      bytes = Arrays.copyOf(bytes, Math.max(size + count, size * 2));
    }
  }

  public void writeByte(int value) {
    reserve(1);
    bytes[size++] = (byte) value;
  }

  /** Writes the lowest {@code byteCount} bytes of {@code value}, the lowest first. */
  public void writeFixed(long value, int byteCount) {
    reserve(byteCount);
    for (int index = 0; index < byteCount; index++) {
      bytes[size + index] = (byte) (value >>> (index * Byte.SIZE));
    }
    size += byteCount;
  }

  /** Writes seven bits in each byte, with the highest bit set in all but the last. */
  public void writeUnsigned(long value) {
    for (; value >>> 7 != 0; value >>>= 7) {
      writeByte((int) value | 0x80);
    }
    writeByte((int) value);
  }

  /** Uses zigzag encoding, so that a small negative number is short. */
  public void writeSigned(long value) {
    writeUnsigned(value << 1 ^ value >> (Long.SIZE - 1));
  }

  /** Writes UTF-16 code units, because UTF-8 cannot hold a lone surrogate. */
  public void writeString(String value) {
    writeUnsigned(value.length());
    for (int index = 0; index < value.length(); index++) {
      writeUnsigned(value.charAt(index));
    }
  }

  public void writeBytes(byte[] source, int offset, int count) {
    reserve(count);
    System.arraycopy(source, offset, bytes, size, count);
    size += count;
  }

  /** Adds a reference to an entity, or with zero to none. */
  public void addReference(long entityId) {
    if (referenceCount * 2 == references.length) {
      references = Arrays.copyOf(references, Math.max(2, references.length * 2));
    }
    references[referenceCount * 2] = size;
    references[referenceCount++ * 2 + 1] = entityId;
  }

  /** Appends the content of {@code source}, with each reference as {@code mapId} maps it. */
  public void append(ByteWriter source, LongUnaryOperator mapId) {
    int start = 0;
    for (int index = 0; index < source.referenceCount; index++) {
      int offset = (int) source.references[index * 2];
      writeBytes(source.bytes, start, offset - start);
      start = offset;
      long id = source.getReference(index) == 0 ? 0 : mapId.applyAsLong(source.getReference(index));
      writeUnsigned(id == 0 ? 0 : Slots.toSlot(id));
      if (id != 0) {
        writeUnsigned(Slots.toGeneration(id));
      }
    }
    writeBytes(source.bytes, start, source.size - start);
  }

  /** Takes the content of {@code source}, and returns whether it differed. */
  public boolean assign(ByteWriter source) {
    if (Arrays.equals(bytes, 0, size, source.bytes, 0, source.size)
        && Arrays.equals(
            references, 0, referenceCount * 2, source.references, 0, source.referenceCount * 2)) {
      return false;
    }
    size = 0;
    writeBytes(source.bytes, 0, source.size);
    referenceCount = source.referenceCount;
    if (references.length < referenceCount * 2) {
      references = new long[referenceCount * 2];
    }
    System.arraycopy(source.references, 0, references, 0, referenceCount * 2);
    return true;
  }
}
