package dev.colonnade.ecs.inspector.field;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.inspector.access.EntityIds;
import java.lang.reflect.Array;
import java.util.Collection;
import java.util.Iterator;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Formats a field's value as text of bounded length. Reads only a container's first elements. */
public final class ValueFormatter {
  /** The maximum number of characters of a value that are shown, searched and edited. */
  public static final int MAX_TEXT_LENGTH = 4096;

  private static final int MAX_ELEMENTS = 20;
  private static final int MAX_DEPTH = 3;

  private final StringBuilder text = new StringBuilder();

  private ValueFormatter() {}

  public static String formatValue(@Nullable Object value) {
    ValueFormatter formatter = new ValueFormatter();
    try {
      formatter.appendValue(value, 0);
    } catch (Throwable failure) { // The game's toString() may also throw an Error.
      return "(cannot be shown: " + failure.getClass().getSimpleName() + ")";
    }
    return truncate(formatter.text.toString(), MAX_TEXT_LENGTH);
  }

  public static String truncate(String text, int length) {
    return text.length() <= length ? text : text.substring(0, length) + "…";
  }

  private void appendValue(@Nullable Object value, int depth) {
    if (value instanceof Collection<?> collection) {
      appendElements(collection.iterator(), collection.size(), depth);
    } else if (value instanceof Map<?, ?> map) {
      appendElements(map.entrySet().iterator(), map.size(), depth);
    } else if (value instanceof Map.Entry<?, ?> entry && depth <= MAX_DEPTH) {
      appendValue(entry.getKey(), depth);
      text.append('=');
      appendValue(entry.getValue(), depth);
    } else if (value != null && value.getClass().isArray()) {
      int length = Array.getLength(value);
      appendElements(
          IntStream.range(0, length).mapToObj(index -> Array.get(value, index)).iterator(),
          length,
          depth);
    } else if (value instanceof Entity entity) {
      text.append(EntityIds.formatId(entity.id()));
    } else if (value instanceof Enum<?> constant) {
      text.append(constant.name());
    } else {
      text.append(truncate(String.valueOf(value), MAX_TEXT_LENGTH));
    }
  }

  private void appendElements(Iterator<?> elements, int size, int depth) {
    int limit = depth < MAX_DEPTH ? MAX_ELEMENTS : 0;
    int count = 0;
    text.append('[');
    while (count < limit && elements.hasNext() && text.length() < MAX_TEXT_LENGTH) {
      text.append(count++ == 0 ? "" : ", ");
      appendValue(elements.next(), depth + 1);
    }
    if (count < size) {
      text.append(count == 0 ? "" : ", ").append("… ").append(size - count).append(" more");
    }
    text.append(']');
  }
}
