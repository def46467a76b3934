package dev.colonnade.ecs.replication.schema;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.replication.wire.ByteReader;
import dev.colonnade.ecs.replication.wire.MalformedDataException;
import dev.colonnade.ecs.spi.Containers;
import dev.colonnade.ecs.spi.Member;
import dev.colonnade.ecs.spi.ValueType;
import java.lang.reflect.Array;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Decodes untrusted bytes that {@link ValueWriter} may have written. */
public final class ValueReader {
  private static final int MAX_NANOS = 999_999_999;

  private final ByteReader input;
  private final LongFunction<@Nullable Entity> mapId;

  /** The first exception of a constructor or collection in the current record. */
  private @Nullable RuntimeException failure;

  private boolean hasNullEntity;

  /** {@code mapId} gives the local entity for an id on the wire, or null. */
  public ValueReader(ByteReader input, LongFunction<@Nullable Entity> mapId) {
    this.input = input;
    this.mapId = mapId;
  }

  /**
   * Reads the fields of a top-level record. Returns null if it cannot be constructed and an entity
   * in it reads as null, which may change.
   *
   * @param template supplies the record whose transient fields are kept
   */
  public @Nullable Record readRecord(ValueType type, Supplier<@Nullable Object> template) {
    failure = null;
    hasNullEntity = false;
    Object value = readFields(type, template, 0);
    RuntimeException thrown = failure;
    if (thrown != null && !hasNullEntity) {
      throw new MalformedDataException(
          "A value of " + type.type().getSimpleName() + " is invalid: " + thrown, thrown);
    }
    return thrown == null ? (Record) value : null;
  }

  private @Nullable Object readFields(
      ValueType type, Supplier<@Nullable Object> template, int depth) {
    List<Member> members = type.members();
    @Nullable Object[] values = new Object[members.size()];
    boolean hasTransient = false;
    for (int index = 0; index < values.length; index++) {
      hasTransient |= members.get(index).isTransient();
      values[index] =
          members.get(index).isTransient() ? null : readValue(members.get(index).type(), depth + 1);
    }
    Object source = hasTransient ? construct(template) : null;
    for (int index = 0; hasTransient && index < values.length; index++) {
      Member member = members.get(index);
      if (member.isTransient()) {
        values[index] =
            source != null ? member.getter().apply(source) : getZero(member.type().type());
      }
    }
    return construct(() -> type.construct(values));
  }

  private static @Nullable Object getZero(Class<?> type) {
    return Array.get(Array.newInstance(type, 1), 0);
  }

  /** After a failure the remaining bytes are still read, so that the position stays valid. */
  private @Nullable Object construct(Supplier<@Nullable Object> constructor) {
    try {
      return failure == null ? constructor.get() : null;
    } catch (RuntimeException thrown) {
      failure = thrown;
      return null;
    }
  }

  private @Nullable Object readValue(ValueType type, int depth) {
    ByteReader.requireRange(depth, 0, ValueWriter.MAX_DEPTH, "depth of nesting");
    if (type.kind() == ValueType.Kind.ENTITY) {
      return readEntity();
    } else if (!type.type().isPrimitive() && !readBoolean()) {
      return null;
    }
    return switch (type.kind()) {
      case BOOLEAN -> readBoolean();
      case BYTE -> (byte) input.readByte();
      case CHAR -> (char) input.readBounded(Character.MAX_VALUE, "character");
      case SHORT -> (short) readSigned(Short.MAX_VALUE, "short value");
      case INT -> (int) readSigned(Integer.MAX_VALUE, "int value");
      case LONG -> input.readSigned();
      case FLOAT -> Float.intBitsToFloat((int) input.readFixed(Float.BYTES));
      case DOUBLE -> Double.longBitsToDouble(input.readFixed(Double.BYTES));
      case STRING -> input.readString();
      case ENUM -> readChoice(type.constants(), "enum constant");
      case OPTIONAL -> Optional.ofNullable(readValue(type.element(), depth + 1));
      case RECORD -> readFields(type, type::defaults, depth);
      case SEALED -> readValue(readChoice(type.permittedTypes(), "alternative"), depth);
      case ARRAY -> readArray(type, depth);
      case LIST, SET, COLLECTION -> readCollection(type, depth);
      case MAP -> readMap(type, depth);
      default -> readJdkValue(type.type());
    };
  }

  private boolean readBoolean() {
    return ByteReader.requireRange(input.readByte(), 0, 1, "boolean or presence byte") == 1;
  }

  private long readSigned(long max, String name) {
    return ByteReader.requireRange(input.readSigned(), -max - 1, max, name);
  }

  private <T> T readChoice(List<T> choices, String name) {
    return choices.get(input.readBounded(choices.size() - 1, "number of the " + name));
  }

  private @Nullable Entity readEntity() {
    long id = input.readEntityId();
    Entity entity = id == 0 ? null : mapId.apply(id);
    hasNullEntity |= entity == null;
    return entity;
  }

  /** The list grows as elements are read, so a false count allocates nothing. */
  private List<@Nullable Object> readElements(ValueType type, int depth) {
    int count =
        type.kind() == ValueType.Kind.SET || type.kind() == ValueType.Kind.MAP
            ? input.readBounded(ValueWriter.MAX_KEY_COUNT, "size of a set or map")
            : input.readCount("number of elements");
    List<@Nullable Object> elements = new ArrayList<>();
    for (; count > 0; count--) {
      if (type.kind() == ValueType.Kind.MAP) {
        elements.add(readValue(type.key(), depth + 1));
      }
      elements.add(readValue(type.element(), depth + 1));
    }
    return elements;
  }

  private Object readArray(ValueType type, int depth) {
    List<@Nullable Object> elements = readElements(type, depth);
    Object array = type.newArray(elements.size());
    for (int index = 0; index < elements.size(); index++) {
      Array.set(array, index, elements.get(index));
    }
    return array;
  }

  private @Nullable Object readCollection(ValueType type, int depth) {
    List<@Nullable Object> elements = readElements(type, depth);
    return construct(() -> {
      Collection<@Nullable Object> collection = Containers.createCollection(type);
      collection.addAll(elements);
      return collection;
    });
  }

  private @Nullable Object readMap(ValueType type, int depth) {
    List<@Nullable Object> keysAndValues = readElements(type, depth);
    return construct(() -> {
      Map<@Nullable Object, @Nullable Object> map = Containers.createMap(type);
      for (int index = 0; index < keysAndValues.size(); index += 2) {
        map.put(keysAndValues.get(index), keysAndValues.get(index + 1));
      }
      return map;
    });
  }

  private @Nullable Object readJdkValue(Class<?> type) {
    if (type == UUID.class) {
      return new UUID(input.readFixed(Long.BYTES), input.readFixed(Long.BYTES));
    }
    if (type == Duration.class || type == Instant.class) {
      long seconds = input.readSigned();
      int nanos = input.readBounded(MAX_NANOS, "number of nanoseconds");
      return construct(() ->
          type == Duration.class
              ? Duration.ofSeconds(seconds, nanos)
              : Instant.ofEpochSecond(seconds, nanos));
    }
    long length =
        ByteReader.requireRange(
            input.readUnsigned(), 1, ValueWriter.MAX_NUMBER_SIZE, "length of a number");
    BigInteger integer = new BigInteger(input.readBytes((int) length));
    return type == BigInteger.class
        ? integer
        : new BigDecimal(integer, (int) readSigned(ValueWriter.MAX_NUMBER_SIZE, "scale"));
  }
}
