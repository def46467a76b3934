package dev.colonnade.ecs.scene.value;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.scene.json.JsonOutput;
import dev.colonnade.ecs.scene.json.MessageFormatter;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.Spliterator;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Orders the keys of a map and the elements of a set identically in every process. */
final class KeyOrder {
  private record Keyed<T>(T item, @Nullable Comparable<?> sortKey) {}

  private KeyOrder() {}

  /** Returns the {@code items} to write. They are sorted unless they have an encounter order. */
  static <T extends @Nullable Object> List<T> sortByKey(
      JsonOutput out,
      ValueSerializer serializer,
      Collection<T> items,
      Function<T, @Nullable Object> getKey) {
    List<Keyed<T>> keyed = new ArrayList<>();
    Set<Object> sortKeys = new HashSet<>();
    for (T item : items) {
      Object key = getKey.apply(item);
      if (isUnsavedEntity(out, key)) {
        continue;
      }
      Comparable<?> sortKey = key == null ? null : computeSortKey(out, serializer, key);
      if (sortKey != null && !sortKeys.add(sortKey)) {
        throw out.getLocation()
            .createError(
                "Two keys of the map or set are both saved as "
                    + MessageFormatter.truncate(sortKey.toString())
                    + ". They differ only in transient fields or in entities outside the save. Remove one.");
      }
      keyed.add(new Keyed<>(item, sortKey));
    }
    if (!items.spliterator().hasCharacteristics(Spliterator.ORDERED)) {
      keyed.sort(KeyOrder::compareKeys);
    }
    return keyed.stream().map(Keyed::item).toList();
  }

  static boolean isUnsavedEntity(JsonOutput out, @Nullable Object value) {
    return value instanceof Entity entity && out.saveContext.getFileId(entity) == null;
  }

  static void requireNaturalOrder(JsonOutput out, @Nullable Comparator<?> comparator) {
    if (comparator != null && !comparator.equals(Comparator.naturalOrder())) {
      throw out.getLocation()
          .createError(
              "A sorted collection loads in natural order, so its comparator would be lost. Mark the field @SavedWith.");
    }
  }

  /** Returns {@code key} if it has a natural order, and otherwise its serialized text. */
  private static Comparable<?> computeSortKey(
      JsonOutput out, ValueSerializer serializer, Object key) {
    if (!serializer.isCompound() && key instanceof Comparable<?> natural) {
      return natural;
    }
    ByteArrayOutputStream text = new ByteArrayOutputStream();
    try (JsonOutput buffered = new JsonOutput(text, out.saveContext)) {
      serializer.write(buffered, key);
    }
    return text.toString(StandardCharsets.UTF_8);
  }

  @SuppressWarnings("unchecked") // The sort keys of one collection are of one type.
  private static int compareKeys(Keyed<?> first, Keyed<?> second) {
    return first.sortKey == null || second.sortKey == null
        ? Boolean.compare(first.sortKey != null, second.sortKey != null)
        : ((Comparable<Object>) first.sortKey).compareTo(second.sortKey);
  }
}
