package dev.colonnade.ecs.scene.value;

import dev.colonnade.ecs.scene.json.JsonInput;
import dev.colonnade.ecs.scene.json.JsonOutput;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import tools.jackson.core.JsonToken;
import tools.jackson.core.io.NumberInput;

/** A JDK value class, as the string that its {@code toString} returns. */
record TextSerializer(String description, Function<String, Object> parser, boolean acceptsNumber)
    implements ValueSerializer {
  static final Map<Class<?>, TextSerializer> BY_CLASS =
      Map.of(
          UUID.class,
              new TextSerializer(
                  "a UUID of 8-4-4-4-12 hexadecimal digits", TextSerializer::parseUuid, false),
          Duration.class,
              new TextSerializer("a duration such as \"PT1M30.5S\"", Duration::parse, false),
          Instant.class,
              new TextSerializer(
                  "an instant such as \"2030-01-31T12:00:00Z\"", Instant::parse, false),
          BigInteger.class,
              new TextSerializer(
                  "a whole decimal number", text -> NumberInput.parseBigInteger(text, true), true),
          BigDecimal.class,
              new TextSerializer(
                  "a decimal number", text -> NumberInput.parseBigDecimal(text, true), true));

  /** {@link UUID#fromString} alone also accepts groups with missing or extra digits. */
  private static UUID parseUuid(String text) {
    UUID value = UUID.fromString(text);
    if (!value.toString().equalsIgnoreCase(text)) {
      throw new IllegalArgumentException(text);
    }
    return value;
  }

  @Override
  public Object read(JsonInput in) {
    if (!acceptsNumber || !in.parser.currentToken().isNumeric()) {
      in.expect(JsonToken.VALUE_STRING, description);
    }
    // Jackson's parser of big integers indexes into an empty string.
    if (in.parser.getStringLength() == 0) {
      throw in.createMismatchError(description);
    }
    try {
      return parser.apply(in.parser.getString());
    } catch (IllegalArgumentException | DateTimeException | ArithmeticException _) {
      throw in.createMismatchError(description);
    }
  }

  @Override
  public void write(JsonOutput out, Object value) {
    out.writeString(value.toString());
  }

  @Override
  public boolean isCompound() {
    return false;
  }
}
