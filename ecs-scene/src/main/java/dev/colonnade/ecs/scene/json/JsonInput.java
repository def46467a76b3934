package dev.colonnade.ecs.scene.json;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.Prefab;
import java.io.Closeable;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.io.SerializedString;

/** The token stream of a scene file. Creates exceptions that carry the current location. */
public abstract class JsonInput implements Closeable {
  public final JsonParser parser;

  /** Maps a line of the parsed text to a line of the file, for text that is a transcript. */
  private final IntUnaryOperator toFileLine;

  protected JsonInput(JsonParser parser, IntUnaryOperator toFileLine) {
    this.parser = parser;
    this.toFileLine = toFileLine;
  }

  /** Resolves the current token to its entity, or to null if a prefab has dropped that child. */
  public abstract @Nullable Entity readEntity();

  /** Resolves the current token, a name, to its prefab. */
  public abstract Prefab<String> readPrefab();

  /** Called before a codec decodes a value. */
  public void notifyCodecUse() {}

  /** Throws for a name that the program does not declare or, in a lenient load, records it. */
  public abstract void handleUnknownName(String description, Supplier<String> advice);

  /** The line of the current token. */
  public final int getLine() {
    return toFileLine.applyAsInt(parser.currentTokenLocation().getLineNr());
  }

  public final SourceLocation getLocation() {
    return SourceLocation.of(getLine(), parser.streamReadContext());
  }

  public final ContentException createError(String reason) {
    return getLocation().createError(reason);
  }

  /**
   * Throws unless the current token is {@code token}. {@code expected} describes it in the message.
   */
  public final void expect(JsonToken token, String expected) {
    if (!parser.hasToken(token)) {
      throw createMismatchError(expected);
    }
  }

  public final ContentException createMismatchError(String expected) {
    return createError("Expected " + expected + ", but found " + describeToken() + ".");
  }

  public final ContentException createDuplicateKeyError() {
    return createError("This key occurs twice, under the same name or an alias. Remove one.");
  }

  public final boolean readBoolean() {
    if (!parser.currentToken().isBoolean()) {
      throw createMismatchError("true or false");
    }
    return parser.getBooleanValue();
  }

  public final String readString() {
    expect(JsonToken.VALUE_STRING, "a string");
    return parser.getString();
  }

  /**
   * Advances to the next key of the current object and returns it, or null at the end of the
   * object. A correct {@code predictedKey} avoids a symbol table lookup in the parser.
   */
  public final @Nullable String nextKey(@Nullable SerializedString predictedKey) {
    if (predictedKey == null) {
      return parser.nextName();
    } else if (parser.nextName(predictedKey)) {
      return predictedKey.getValue();
    }
    return parser.hasToken(JsonToken.END_OBJECT) ? null : parser.currentName();
  }

  /**
   * Advances to the value of the current object's next key and returns the key, or null at the end
   * of the object. The key must be one of {@code validKeys}, and is added to {@code seenKeys}.
   */
  public final @Nullable String nextFixedKey(
      String owner, List<String> validKeys, Set<String> seenKeys) {
    String key = parser.nextName();
    if (key == null) {
      return null;
    } else if (!validKeys.contains(key)) {
      throw createError(
          owner + " has no such key. " + MessageFormatter.suggestName(key, validKeys, ""));
    } else if (!seenKeys.add(key)) {
      throw createDuplicateKeyError();
    }
    parser.nextToken();
    return key;
  }

  /** Advances to the next element of the current array. Returns false at its end. */
  public final boolean nextElement() {
    return parser.nextToken() != JsonToken.END_ARRAY;
  }

  /**
   * Skips the value of the current key, which a lenient load drops. A repeated key is still an
   * error.
   */
  public final void skipValue() {
    rejectRepeatedKey();
    int depth = parser.streamReadContext().getNestingDepth();
    do {
      if (parser.nextToken() == JsonToken.PROPERTY_NAME) {
        rejectRepeatedKey();
      }
    } while (parser.streamReadContext().getNestingDepth() > depth);
  }

  /**
   * The parser holds one user value for each open object, which stores that object's skipped keys.
   */
  private void rejectRepeatedKey() {
    SkippedKeys skipped =
        parser.currentValue() instanceof SkippedKeys existing
            ? existing
            : new SkippedKeys(new HashSet<>());
    parser.assignCurrentValue(skipped);
    if (!skipped.keys.add(parser.currentName())) {
      throw createDuplicateKeyError();
    }
  }

  private record SkippedKeys(Set<String> keys) {}

  private String describeToken() {
    JsonToken token = parser.currentToken();
    if (token == null) {
      return "the end of the file";
    }
    return switch (token) {
      case START_OBJECT -> "an object";
      case START_ARRAY -> "an array";
      case END_OBJECT -> "an empty object";
      case END_ARRAY -> "the end of the array";
      case VALUE_STRING -> "the string " + MessageFormatter.quote(parser.getString());
      default -> MessageFormatter.truncate(parser.getString());
    };
  }

  @Override
  public final void close() {
    parser.close();
  }
}
