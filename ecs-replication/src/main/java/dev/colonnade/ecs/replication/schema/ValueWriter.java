package dev.colonnade.ecs.replication.schema;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.replication.wire.ByteWriter;
import dev.colonnade.ecs.spi.Columns;
import dev.colonnade.ecs.spi.Member;
import dev.colonnade.ecs.spi.ValueType;
import java.lang.reflect.Array;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Encodes a value as its {@link ValueType} describes it. {@link ValueReader} is the inverse. */
public final class ValueWriter {
  static final int MAX_DEPTH = 32;

  /** Colliding keys make a hash table quadratic, so this bounds the time for each element. */
  static final int MAX_KEY_COUNT = 4096;

  /** The limit for the bytes of a {@code BigInteger}, and for the scale of a {@code BigDecimal}. */
  static final int MAX_NUMBER_SIZE = 1024;

  private final World world;
  private final ByteWriter output;

  public ValueWriter(World world, ByteWriter output) {
    this.world = world;
    this.output = output;
  }

  /** Writes the fields of a record, with no presence byte. */
  public void writeFields(ValueType type, Object value, int depth) {
    for (Member member : type.members()) {
      if (!member.isTransient()) {
        writeValue(member.type(), member.getter().apply(value), depth + 1);
      }
    }
  }

  /** Writes the cell of a column, as {@link #writeValue} writes the field. */
  void writeCell(ValueType type, Columns columns, int column, int row) {
    switch (Columns.getArray(columns, column)) {
      case float[] cells -> writeFloat(cells[row]);
      case int[] cells -> output.writeSigned(cells[row]);
      case long[] cells when type.kind() == ValueType.Kind.ENTITY ->
          output.addReference(Columns.toVisibleId(columns, cells[row]));
      case long[] cells -> output.writeSigned(cells[row]);
      case double[] cells -> writeDouble(cells[row]);
      case boolean[] cells -> writeBoolean(cells[row]);
      case byte[] cells -> output.writeByte(cells[row]);
      case short[] cells -> output.writeSigned(cells[row]);
      case char[] cells -> output.writeUnsigned(cells[row]);
      case Object cells -> writeValue(type, ((Object[]) cells)[row], 1);
    }
  }

  void writeBoolean(boolean value) {
    output.writeByte(value ? 1 : 0);
  }

  private void writeFloat(float value) {
    output.writeFixed(Float.floatToRawIntBits(value), Float.BYTES);
  }

  private void writeDouble(double value) {
    output.writeFixed(Double.doubleToRawLongBits(value), Double.BYTES);
  }

  @SuppressWarnings("EnumOrdinal") // The schema lists the constants in order.
  private void writeValue(ValueType type, @Nullable Object value, int depth) {
    requireAtMost(depth, MAX_DEPTH, "levels of nesting");
    if (type.kind() == ValueType.Kind.ENTITY) {
      writeEntity((Entity) value);
      return;
    }
    if (!type.type().isPrimitive()) {
      writeBoolean(value != null);
    }
    if (value == null) {
      return;
    }
    switch (type.kind()) {
      case BOOLEAN -> writeBoolean((Boolean) value);
      case BYTE -> output.writeByte((Byte) value);
      case CHAR -> output.writeUnsigned((Character) value);
      case SHORT, INT, LONG -> output.writeSigned(((Number) value).longValue());
      case FLOAT -> writeFloat((Float) value);
      case DOUBLE -> writeDouble((Double) value);
      case STRING -> output.writeString((String) value);
      case ENUM -> output.writeUnsigned(((Enum<?>) value).ordinal());
      case OPTIONAL -> writeValue(type.element(), ((Optional<?>) value).orElse(null), depth + 1);
      case RECORD -> writeFields(type, value, depth);
      case SEALED -> writeAlternative(type, value, depth);
      case ARRAY -> writeArray(type, value, depth);
      case LIST, SET, COLLECTION -> writeCollection(type, (Collection<?>) value, depth);
      case MAP -> writeMap(type, (Map<?, ?>) value, depth);
      default -> writeJdkValue(value);
    }
  }

  @SuppressWarnings("ReferenceEquality")
  private void writeEntity(@Nullable Entity entity) {
    if (entity != null && entity.world() != world) {
      throw new IllegalArgumentException(
          entity
              + " belongs to another world. Refer to an entity of the world that sends the value.");
    }
    output.addReference(entity != null && entity.isAlive() ? entity.id() : 0);
  }

  private void writeAlternative(ValueType type, Object value, int depth) {
    int position = 0;
    while (!type.permittedTypes().get(position).type().isInstance(value)) {
      position++;
    }
    output.writeUnsigned(position);
    writeValue(type.permittedTypes().get(position), value, depth);
  }

  private void writeArray(ValueType type, Object array, int depth) {
    int length = Array.getLength(array);
    output.writeUnsigned(length);
    for (int index = 0; index < length; index++) {
      writeValue(type.element(), Array.get(array, index), depth + 1);
    }
  }

  private void writeCollection(ValueType type, Collection<?> elements, int depth) {
    if (type.kind() == ValueType.Kind.SET) {
      requireAtMost(elements.size(), MAX_KEY_COUNT, "elements in a set");
    }
    output.writeUnsigned(elements.size());
    for (Object element : elements) {
      writeValue(type.element(), element, depth + 1);
    }
  }

  private void writeMap(ValueType type, Map<?, ?> entries, int depth) {
    requireAtMost(entries.size(), MAX_KEY_COUNT, "entries in a map");
    output.writeUnsigned(entries.size());
    for (Map.Entry<?, ?> entry : entries.entrySet()) {
      writeValue(type.key(), entry.getKey(), depth + 1);
      writeValue(type.element(), entry.getValue(), depth + 1);
    }
  }

  private void writeJdkValue(Object value) {
    switch (value) {
      case UUID id -> {
        output.writeFixed(id.getMostSignificantBits(), Long.BYTES);
        output.writeFixed(id.getLeastSignificantBits(), Long.BYTES);
      }
      case Duration duration -> {
        output.writeSigned(duration.toSeconds());
        output.writeUnsigned(duration.toNanosPart());
      }
      case Instant instant -> {
        output.writeSigned(instant.getEpochSecond());
        output.writeUnsigned(instant.getNano());
      }
      case BigDecimal decimal -> {
        requireAtMost(
            Math.abs((long) decimal.scale()), MAX_NUMBER_SIZE, "as the scale of a BigDecimal");
        writeJdkValue(decimal.unscaledValue());
        output.writeSigned(decimal.scale());
      }
      default -> {
        byte[] bytes = ((BigInteger) value).toByteArray();
        requireAtMost(bytes.length, MAX_NUMBER_SIZE, "bytes in a number");
        output.writeUnsigned(bytes.length);
        output.writeBytes(bytes, 0, bytes.length);
      }
    }
  }

  public static void requireAtMost(long count, int max, String unit) {
    if (count > max) {
      throw new IllegalArgumentException(
          "It has "
              + count
              + " "
              + unit
              + ", but the limit is "
              + max
              + ". Split the value, or mark the field @Transient.");
    }
  }
}
