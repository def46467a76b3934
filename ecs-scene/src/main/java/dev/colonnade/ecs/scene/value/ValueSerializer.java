package dev.colonnade.ecs.scene.value;

import dev.colonnade.ecs.scene.json.JsonInput;
import dev.colonnade.ecs.scene.json.JsonOutput;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonToken;

/** Reads and writes the values of one declared type. */
interface ValueSerializer {
  /** The sentinel that a lenient load returns for an unknown enum constant. */
  Sentinel DROPPED = Sentinel.DROPPED;

  /** Markers that stand in for a parsed value. */
  enum Sentinel {
    DROPPED,
    EXPLICIT_NULL
  }

  /** Reads the value that starts at the current token, and stops on its last token. */
  @Nullable Object read(JsonInput in);

  void write(JsonOutput out, Object value);

  /** Returns the value that a JSON null denotes. */
  default @Nullable Object getNullValue() {
    return null;
  }

  /** Whether a record's field with this {@code value} is omitted, and so loads as its default. */
  default boolean isOmitted(@Nullable Object value) {
    return false;
  }

  /** Whether a container of these values is written with one line per element. */
  default boolean isCompound() {
    return true;
  }

  /** Reads an element of a container, where null is allowed unless the type is primitive. */
  static @Nullable Object readElement(ValueSerializer serializer, JsonInput in, boolean primitive) {
    if (!primitive && in.parser.hasToken(JsonToken.VALUE_NULL)) {
      return serializer.getNullValue();
    }
    Object value = serializer.read(in);
    return value instanceof PartialRecord partial ? partial.complete(null) : value;
  }

  static void writeNullable(ValueSerializer serializer, JsonOutput out, @Nullable Object value) {
    if (value == null) {
      out.generator.writeNull();
    } else {
      serializer.write(out, value);
    }
  }
}
