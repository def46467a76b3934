package dev.colonnade.ecs.scene.migration;

import dev.colonnade.ecs.scene.json.ContentException;
import dev.colonnade.ecs.scene.json.JsonInput;
import dev.colonnade.ecs.scene.json.NumberReader;
import dev.colonnade.ecs.scene.json.SceneFormat;
import dev.colonnade.ecs.scene.json.SourceLocation;
import dev.colonnade.ecs.scene.json.Transcript;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Spliterator;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;

/** A scene as mutable maps and lists. It keeps the line of each map and key, for error messages. */
final class PlainDocument {
  /** {@code keyLines} omits the keys on the line of the opening brace. */
  private record Lines(int startLine, Map<String, Integer> keyLines) {}

  final Map<String, Object> root;
  private final IdentityHashMap<Object, Lines> linesByMap = new IdentityHashMap<>();

  /** Reads a document whose root is an object. */
  PlainDocument(JsonInput in) {
    in.parser.nextToken();
    root = readObject(in);
    if (in.parser.nextToken() != null) {
      throw in.createMismatchError("the end of the file after the scene");
    }
  }

  private @Nullable Object readValue(JsonInput in) {
    return switch (in.parser.currentToken()) {
      case VALUE_NULL -> null;
      case VALUE_TRUE, VALUE_FALSE -> in.readBoolean();
      case VALUE_STRING -> in.readString();
      case START_OBJECT -> readObject(in);
      case START_ARRAY -> {
        List<@Nullable Object> list = new ArrayList<>();
        while (in.nextElement()) {
          list.add(readValue(in));
        }
        yield list;
      }
      default -> NumberReader.readLongOrDouble(in);
    };
  }

  @SuppressWarnings("NullAway") // As in a codec's data, a value may be null.
  private Map<String, Object> readObject(JsonInput in) {
    Map<String, Object> map = new LinkedHashMap<>();
    int startLine = in.getLine();
    Map<String, Integer> keyLines = new HashMap<>();
    for (String key; (key = in.parser.nextName()) != null; ) {
      if (map.containsKey(key)) {
        throw in.createDuplicateKeyError();
      } else if (in.getLine() != startLine) {
        keyLines.put(key, in.getLine());
      }
      in.parser.nextToken();
      map.put(key, readValue(in));
    }
    linesByMap.put(map, new Lines(startLine, Map.copyOf(keyLines)));
    return map;
  }

  /** A value that a migration added has the line of the map that contains it. */
  Transcript createTranscript() {
    Transcript.Builder builder = new Transcript.Builder(1);
    writeValue(builder, root, 1);
    return builder.build();
  }

  private void writeValue(Transcript.Builder builder, @Nullable Object value, int line) {
    JsonGenerator out = builder.generator;
    if ((value instanceof Map<?, ?> || value instanceof List<?>)
        && out.streamWriteContext().getNestingDepth() == SceneFormat.MAX_DEPTH) {
      throw createError(
          out,
          line,
          "data that contains itself, or nests deeper than " + SceneFormat.MAX_DEPTH + " levels");
    }
    switch (value) {
      case null -> out.writeNull();
      case Boolean flag -> out.writeBoolean(flag);
      case String text -> out.writeString(text);
      case Long _, Integer _, Short _, Byte _, Double _, Float _ ->
          out.writeNumber(value.toString());
      case Map<?, ?> map -> writeObject(builder, map, line);
      case List<?> list -> {
        out.writeStartArray();
        list.forEach(element -> writeValue(builder, element, line));
        out.writeEndArray();
      }
      default -> throw createError(out, line, "a " + value.getClass().getTypeName());
    }
  }

  private void writeObject(Transcript.Builder builder, Map<?, ?> map, int enclosingLine) {
    Lines originalLines = linesByMap.get(map);
    Lines lines = originalLines != null ? originalLines : new Lines(enclosingLine, Map.of());
    builder.setFileLine(lines.startLine);
    builder.generator.writeStartObject();
    // A map that a migration built with Map.of has a different order in each process.
    for (Map.Entry<?, ?> entry :
        map.entrySet().spliterator().hasCharacteristics(Spliterator.ORDERED)
            ? List.copyOf(map.entrySet())
            : map.entrySet().stream()
                .sorted(Comparator.comparing(each -> String.valueOf(each.getKey())))
                .toList()) {
      if (!(entry.getKey() instanceof String key)) {
        throw createError(builder.generator, lines.startLine, "the map key " + entry.getKey());
      }
      int line = lines.keyLines.getOrDefault(key, lines.startLine);
      builder.setFileLine(line);
      builder.generator.writeName(key);
      writeValue(builder, entry.getValue(), line);
    }
    builder.generator.writeEndObject();
  }

  private static ContentException createError(JsonGenerator out, int line, String found) {
    return SourceLocation.of(line, out.streamWriteContext())
        .createError(
            "A migration stored "
                + found
                + ". Store null, a boolean, a primitive number or a string, or a list or string-keyed map of those.");
  }
}
