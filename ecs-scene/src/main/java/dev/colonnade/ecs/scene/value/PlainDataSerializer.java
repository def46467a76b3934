package dev.colonnade.ecs.scene.value;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.scene.json.JsonInput;
import dev.colonnade.ecs.scene.json.JsonOutput;
import dev.colonnade.ecs.scene.json.MessageFormatter;
import dev.colonnade.ecs.scene.json.NumberReader;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;

/**
 * The plain data of a codec. It has no declared type, so a value that JSON cannot represent
 * unambiguously is wrapped in an object whose only key is a tag.
 */
final class PlainDataSerializer implements ValueSerializer {
  private static final String TAG_PREFIX = "$";
  private static final String ENTITY = "$entity";
  private static final String NUMBER = "$number";
  private static final String MAP = "$map";

  private final CollectionSerializer listSerializer =
      new CollectionSerializer(this, ArrayList::new);
  private final MapSerializer mapSerializer =
      new MapSerializer(ScalarSerializer.STRING, this, LinkedHashMap::new);

  @Override
  public @Nullable Object read(JsonInput in) {
    JsonParser parser = in.parser;
    return switch (parser.currentToken()) {
      case VALUE_NULL -> null;
      case VALUE_TRUE, VALUE_FALSE -> in.readBoolean();
      case VALUE_STRING -> in.readString();
      case START_ARRAY -> listSerializer.read(in);
      case START_OBJECT -> readObject(in);
      default -> NumberReader.readLongOrDouble(in);
    };
  }

  private @Nullable Object readObject(JsonInput in) {
    Map<String, @Nullable Object> map = new LinkedHashMap<>();
    for (String name; (name = in.parser.nextName()) != null; ) {
      if (map.containsKey(name)) {
        throw in.createDuplicateKeyError();
      }
      in.parser.nextToken();
      if (name.startsWith(TAG_PREFIX)) {
        Object tagged = readTagged(in, name);
        if (!map.isEmpty() || in.parser.nextName() != null) {
          throw in.createError(
              "An object with the key " + name + " has no other key. Remove the rest.");
        }
        return tagged;
      }
      map.put(name, read(in));
    }
    return map;
  }

  private @Nullable Object readTagged(JsonInput in, String tag) {
    return switch (tag) {
      case ENTITY -> in.readEntity();
      case NUMBER -> NumberReader.readDouble(in);
      case MAP -> mapSerializer.read(in);
      default ->
          throw in.createError(
              "A key that starts with $ is a tag. "
                  + MessageFormatter.suggestName(tag, List.of(ENTITY, NUMBER, MAP), ""));
    };
  }

  @Override
  public void write(JsonOutput out, Object value) {
    switch (value) {
      case Boolean flag -> out.generator.writeBoolean(flag);
      case String text -> out.writeString(text);
      case Long _, Integer _, Short _, Byte _ ->
          out.generator.writeNumber(((Number) value).longValue());
      case Double _, Float _ -> writeFloatingPoint(out, (Number) value);
      case Entity entity -> writeEntity(out, out.saveContext.getFileId(entity));
      case List<?> list -> listSerializer.write(out, list);
      case Map<?, ?> map -> writeMap(out, map);
      default ->
          throw out.getLocation()
              .createError(
                  "The codec returned a "
                      + value.getClass().getTypeName()
                      + ". Return null, a boolean, a primitive number, a string or an entity, or a list"
                      + " or string-keyed map of those.");
    }
  }

  private static void writeFloatingPoint(JsonOutput out, Number number) {
    double value = number.doubleValue();
    if (!Double.isFinite(value)) {
      startTag(out, NUMBER);
      out.writeDouble(value);
      out.generator.writeEndObject();
      return;
    }
    if (number instanceof Float) {
      // The value is read as a double, and the shortest float digits can then round twice.
      double shortest = Double.parseDouble(number.toString());
      value = (float) shortest == value ? shortest : value;
    }
    out.writeDouble(value);
  }

  private static void writeEntity(JsonOutput out, @Nullable Object id) {
    if (id == null) {
      out.generator.writeNull();
    } else {
      startTag(out, ENTITY);
      out.writeId(id);
      out.generator.writeEndObject();
    }
  }

  private void writeMap(JsonOutput out, Map<?, ?> map) {
    boolean asObject = true;
    for (Object key : map.keySet()) {
      if (!(key instanceof String name)) {
        throw out.getLocation()
            .createError("The codec returned a map with the key " + key + ". Use string keys.");
      }
      asObject &= MapSerializer.isPropertyName(name) && !name.startsWith(TAG_PREFIX);
    }
    if (asObject) {
      mapSerializer.write(out, map, true);
    } else {
      startTag(out, MAP);
      mapSerializer.write(out, map, false);
      out.generator.writeEndObject();
    }
  }

  private static void startTag(JsonOutput out, String tag) {
    out.startObject(false);
    out.generator.writeName(tag);
  }

  @Override
  public boolean isCompound() {
    return false;
  }
}
