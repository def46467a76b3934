package dev.colonnade.ecs.scene.json;

import java.math.BigDecimal;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.io.NumberInput;

/** Reads the current token as a number in any supported notation, and checks its range. */
public final class NumberReader {
  private NumberReader() {}

  public static long readInteger(JsonInput in, long min, long max) {
    JsonParser parser = in.parser;
    long value;
    if (isLong(parser)) {
      value = parser.getLongValue();
    } else if (parser.currentToken().isNumeric()) {
      try {
        value = new BigDecimal(parser.getString()).longValueExact();
      } catch (ArithmeticException | NumberFormatException _) {
        throw createRangeError(in, min, max);
      }
    } else {
      throw in.createMismatchError("a whole number");
    }
    if (value < min || value > max) {
      throw createRangeError(in, min, max);
    }
    return value;
  }

  /** Whether the token is written as an integer, and fits a long. */
  public static boolean isLong(JsonParser parser) {
    return parser.hasToken(JsonToken.VALUE_NUMBER_INT)
        && parser.getNumberType() != JsonParser.NumberType.BIG_INTEGER;
  }

  /** Reads a number that has no declared type. */
  public static Number readLongOrDouble(JsonInput in) {
    if (isLong(in.parser) && !in.parser.getString().equals("-0")) {
      return in.parser.getLongValue();
    }
    return readDouble(in);
  }

  public static float readFloat(JsonInput in) {
    JsonParser parser = in.parser;
    if (!isFiniteLiteral(parser)) {
      return (float) readNonFinite(in);
    }
    float value =
        isHexadecimal(parser)
            ? parser.getNumberValue().floatValue()
            : NumberInput.parseFloat(
                parser.getStringCharacters(),
                parser.getStringOffset(),
                parser.getStringLength(),
                true);
    if (Float.isInfinite(value)) {
      throw in.createMismatchError("a number in the range of a float");
    }
    return value;
  }

  public static double readDouble(JsonInput in) {
    JsonParser parser = in.parser;
    if (!isFiniteLiteral(parser)) {
      return readNonFinite(in);
    }
    double value =
        isHexadecimal(parser)
            ? parser.getNumberValue().doubleValue()
            : NumberInput.parseDouble(
                parser.getStringCharacters(),
                parser.getStringOffset(),
                parser.getStringLength(),
                true);
    if (Double.isInfinite(value)) {
      throw in.createMismatchError("a number in the range of a double");
    }
    return value;
  }

  private static boolean isFiniteLiteral(JsonParser parser) {
    return parser.currentToken().isNumeric() && !parser.isNaN();
  }

  private static boolean isHexadecimal(JsonParser parser) {
    if (!parser.hasToken(JsonToken.VALUE_NUMBER_INT)) {
      return false;
    }
    String text = parser.getString();
    return text.indexOf('x') >= 0 || text.indexOf('X') >= 0;
  }

  private static double readNonFinite(JsonInput in) {
    return switch (in.parser.getString()) {
      case "NaN" -> Double.NaN;
      case "Infinity", "+Infinity", "+INF" -> Double.POSITIVE_INFINITY;
      case "-Infinity", "-INF" -> Double.NEGATIVE_INFINITY;
      default -> throw in.createMismatchError("a number");
    };
  }

  private static ContentException createRangeError(JsonInput in, long min, long max) {
    return in.createMismatchError("a whole number from " + min + " to " + max);
  }
}
