package dev.colonnade.ecs.scene.identity;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A map keyed by file id. Dense integer ids, which a save produces, are stored in an array. */
public final class IdMap<V> {
  private static final int MAX_SPARSENESS = 8;
  private static final int MAX_INT_DIGITS = 10;

  private final Map<Object, V> sparseEntries = new HashMap<>();
  private @Nullable Object[] denseEntries = new Object[256];
  private int size;

  /**
   * Returns the file id that {@code name} denotes: an integer if it is in canonical decimal form.
   */
  public static Object parseId(String name) {
    if (!name.isEmpty()
        && name.length() <= MAX_INT_DIGITS
        && name.chars().allMatch(c -> c >= '0' && c <= '9')) {
      int number = (int) Long.parseLong(name);
      return Integer.toString(number).equals(name) ? (Object) number : name;
    }
    return name;
  }

  @SuppressWarnings("unchecked") // Only put writes to the array.
  public @Nullable V get(Object id) {
    if (id instanceof Integer number
        && number < denseEntries.length
        && denseEntries[number] != null) {
      return (V) denseEntries[number];
    }
    return sparseEntries.get(id);
  }

  /** Adds {@code id}, which must not be present. */
  public void put(Object id, V value) {
    size++;
    if (id instanceof Integer number
        && (number < denseEntries.length || number / MAX_SPARSENESS < size)) {
      if (number >= denseEntries.length) {
        denseEntries = Arrays.copyOf(denseEntries, number * 2);
      }
      denseEntries[number] = value;
    } else {
      sparseEntries.put(id, value);
    }
  }
}
