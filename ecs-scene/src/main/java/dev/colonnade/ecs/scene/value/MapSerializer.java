package dev.colonnade.ecs.scene.value;

import dev.colonnade.ecs.scene.json.JsonInput;
import dev.colonnade.ecs.scene.json.JsonOutput;
import dev.colonnade.ecs.scene.json.SceneFormat;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonToken;

/** A map: an object if its keys can be JSON keys, and otherwise an array of pairs. */
record MapSerializer(
    ValueSerializer key,
    ValueSerializer element,
    Supplier<Map<@Nullable Object, @Nullable Object>> factory)
    implements ValueSerializer {
  /** A char takes up to three bytes in UTF-8. */
  private static final int MAX_KEY_CHARS = SceneFormat.MAX_KEY_BYTES / 4;

  private static final String PAIR_DESCRIPTION = "a pair, [key, value]";

  private boolean hasTextKeys() {
    return key instanceof EnumSerializer || key.equals(ScalarSerializer.STRING);
  }

  @Override
  public Object read(JsonInput in) {
    Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
    Set<String> droppedKeys = new HashSet<>();
    if (hasTextKeys() && !in.parser.hasToken(JsonToken.START_ARRAY)) {
      in.expect(JsonToken.START_OBJECT, "an object");
      for (String entryKey; (entryKey = in.parser.nextName()) != null; ) {
        readValue(
            in,
            map,
            droppedKeys,
            key instanceof EnumSerializer constants
                ? constants.resolveConstant(in, entryKey)
                : entryKey);
      }
    } else {
      in.expect(JsonToken.START_ARRAY, "an array of [key, value] pairs");
      while (in.nextElement()) {
        in.expect(JsonToken.START_ARRAY, PAIR_DESCRIPTION);
        in.parser.nextToken();
        readValue(in, map, droppedKeys, ValueSerializer.readElement(key, in, false));
        in.parser.nextToken();
        in.expect(JsonToken.END_ARRAY, "the end of " + PAIR_DESCRIPTION);
      }
    }
    map.values().removeIf(value -> value == DROPPED);
    Map<@Nullable Object, @Nullable Object> declared = factory.get();
    if (declared instanceof LinkedHashMap<?, ?>) {
      return map;
    }
    try {
      declared.putAll(map);
    } catch (RuntimeException failure) {
      throw in.getLocation()
          .createError("Adding the keys to the " + declared.getClass().getSimpleName(), failure);
    }
    return declared;
  }

  private void readValue(
      JsonInput in,
      Map<@Nullable Object, @Nullable Object> map,
      Set<String> droppedKeys,
      @Nullable Object entryKey) {
    if (entryKey == DROPPED ? !droppedKeys.add(in.parser.getString()) : map.containsKey(entryKey)) {
      throw in.createError("The map has this key twice. Remove one.");
    }
    in.parser.nextToken();
    Object value = ValueSerializer.readElement(element, in, false);
    if (entryKey != DROPPED) {
      map.put(entryKey, value);
    }
  }

  @Override
  public void write(JsonOutput out, Object value) {
    Map<?, ?> map = (Map<?, ?>) value;
    write(out, map, hasTextKeys() && map.keySet().stream().allMatch(MapSerializer::isPropertyName));
  }

  void write(JsonOutput out, Map<?, ?> map, boolean asObject) {
    if (map instanceof SortedMap<?, ?> sorted && factory.get() instanceof SortedMap<?, ?>) {
      KeyOrder.requireNaturalOrder(out, sorted.comparator());
    }
    List<? extends Map.Entry<?, ?>> pairs =
        KeyOrder.sortByKey(out, key, map.entrySet(), Map.Entry::getKey);
    if (asObject) {
      out.startObject(element.isCompound());
      for (Map.Entry<?, ?> pair : pairs) {
        out.generator.writeName(
            pair.getKey() instanceof Enum<?> constant ? constant.name() : (String) pair.getKey());
        ValueSerializer.writeNullable(element, out, pair.getValue());
      }
      out.generator.writeEndObject();
      return;
    }
    out.startArray(key.isCompound() || element.isCompound());
    for (Map.Entry<?, ?> pair : pairs) {
      out.startArray(false);
      ValueSerializer.writeNullable(key, out, pair.getKey());
      ValueSerializer.writeNullable(element, out, pair.getValue());
      out.generator.writeEndArray();
    }
    out.generator.writeEndArray();
  }

  /** Whether the parser reads {@code key} unchanged when it is written as a property name. */
  static boolean isPropertyName(@Nullable Object key) {
    return key instanceof Enum<?>
        || (key instanceof String text
            && text.length() <= MAX_KEY_CHARS
            && text.chars().noneMatch(c -> c == 0 || Character.isSurrogate((char) c)));
  }
}
