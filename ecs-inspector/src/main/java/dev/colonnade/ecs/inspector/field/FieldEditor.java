package dev.colonnade.ecs.inspector.field;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.inspector.access.EntityIds;
import dev.colonnade.ecs.inspector.http.HttpException;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The kind of control that the page shows for a field, and the parser for its text. */
public enum FieldEditor {
  NUMBER,
  CHECKBOX,
  CHOICE,
  TEXT,
  ENTITY,
  NONE;

  private static final Pattern DECIMAL =
      Pattern.compile("[+-]?([0-9]++\\.?[0-9]*+|\\.[0-9]++)([eE][+-]?[0-9]++)?|NaN|[+-]?Infinity");
  private static final Pattern NONZERO_SIGNIFICAND = Pattern.compile("[+-]?[0.]*+[1-9].*");

  /** A string that is truncated for display has no editor, because saving would truncate it. */
  public static FieldEditor selectEditor(Class<?> type, @Nullable Object value) {
    if (type == boolean.class) {
      return CHECKBOX;
    } else if (type == char.class || type == String.class) {
      return value instanceof String text && text.length() > ValueFormatter.MAX_TEXT_LENGTH
          ? NONE
          : TEXT;
    } else if (type.isPrimitive()) {
      return NUMBER;
    } else if (type.isEnum()) {
      return CHOICE;
    }
    return type == Entity.class ? ENTITY : NONE;
  }

  /** Returns the names of an enum's constants, or an empty list for another type. */
  static List<String> listChoices(Class<?> type) {
    return type.isEnum()
        ? Arrays.stream(type.getEnumConstants())
            .map(constant -> ((Enum<?>) constant).name())
            .toList()
        : List.of();
  }

  /** Parses {@code text} as a {@code type}, or throws a 400 that names the accepted values. */
  public @Nullable Object parseValue(@Nullable String text, Class<?> type, World world) {
    if (this == NONE) {
      throw HttpException.createBadRequest(
          "This field is read-only. Primitives, enums, entities and strings of up to "
              + ValueFormatter.MAX_TEXT_LENGTH
              + " characters can be edited.");
    }
    if (text == null) {
      if (type.isPrimitive()) {
        throw HttpException.createBadRequest("A field of type " + type + " cannot be null.");
      }
      return null;
    }
    if (text.length() > ValueFormatter.MAX_TEXT_LENGTH) {
      throw HttpException.createBadRequest(
          "A value can be at most " + ValueFormatter.MAX_TEXT_LENGTH + " characters long.");
    }
    String token = text.strip();
    return switch (this) {
      case NUMBER -> parseNumber(token, type);
      case CHECKBOX -> findChoiceIndex(token, List.of("false", "true")) == 1;
      case CHOICE -> type.getEnumConstants()[findChoiceIndex(token, listChoices(type))];
      case ENTITY ->
          token.isEmpty() ? null : EntityIds.requireAlive(world, EntityIds.parseId(token));
      case TEXT, NONE -> type == String.class ? text : (Object) parseCharacter(text);
    };
  }

  private static int findChoiceIndex(String token, List<String> choices) {
    int index = choices.indexOf(token);
    if (index < 0) {
      throw HttpException.createBadRequest("Expected one of " + String.join(", ", choices) + ".");
    }
    return index;
  }

  private static char parseCharacter(String text) {
    if (text.length() != 1) {
      throw HttpException.createBadRequest(
          "Expected exactly one character, from U+0000 to U+FFFF.");
    }
    return text.charAt(0);
  }

  private static Object parseNumber(String token, Class<?> type) {
    if (type == byte.class) {
      return (byte) parseInteger(token, Byte.MIN_VALUE, Byte.MAX_VALUE);
    } else if (type == short.class) {
      return (short) parseInteger(token, Short.MIN_VALUE, Short.MAX_VALUE);
    } else if (type == int.class) {
      return (int) parseInteger(token, Integer.MIN_VALUE, Integer.MAX_VALUE);
    } else if (type == long.class) {
      return parseInteger(token, Long.MIN_VALUE, Long.MAX_VALUE);
    }
    if (!DECIMAL.matcher(token).matches()) {
      throw HttpException.createBadRequest(
          "Expected a number such as -1.5 or 2e6, with a decimal point.");
    }
    Number value = type == float.class ? (Number) Float.valueOf(token) : Double.valueOf(token);
    if (Double.isInfinite(value.doubleValue()) && !token.endsWith("Infinity")) {
      throw HttpException.createBadRequest(token + " is too large for a " + type + ".");
    }
    if (value.doubleValue() == 0 && NONZERO_SIGNIFICAND.matcher(token).matches()) {
      throw HttpException.createBadRequest(
          token + " is too small for a " + type + ": it would round to 0.");
    }
    return value;
  }

  private static long parseInteger(String token, long min, long max) {
    try {
      long value = Long.parseLong(token);
      if (value >= min && value <= max) {
        return value;
      }
    } catch (NumberFormatException _) {
      // Reported below, with the range.
    }
    throw HttpException.createBadRequest("Expected an integer from " + min + " to " + max + ".");
  }
}
