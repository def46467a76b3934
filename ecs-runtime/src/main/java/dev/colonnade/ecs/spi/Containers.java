package dev.colonnade.ecs.spi;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.Map;
import java.util.Queue;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Creates the container that holds a loaded value of a declared type. */
public final class Containers {
  private Containers() {}

  /** Returns an empty collection for a list, set or other collection that can be saved. */
  @SuppressWarnings({"JdkObsolete", "unchecked"}) // The declared type decides the class.
  public static Collection<@Nullable Object> createCollection(ValueType declared) {
    Class<?> type = declared.type();
    if (type == EnumSet.class) {
      return (Collection<@Nullable Object>) createEnumSet(declared.element().type());
    } else if (SortedSet.class.isAssignableFrom(type)) {
      return new TreeSet<>();
    } else if (declared.kind() == ValueType.Kind.SET) {
      return new LinkedHashSet<>();
    } else if (type == LinkedList.class) {
      return new LinkedList<>();
    }
    return Queue.class.isAssignableFrom(type) ? new ArrayDeque<>() : new ArrayList<>();
  }

  /** Returns an empty map for a map that can be saved. */
  @SuppressWarnings("unchecked") // The caller adds only keys of the declared type.
  public static Map<@Nullable Object, @Nullable Object> createMap(ValueType declared) {
    if (declared.type() == EnumMap.class) {
      return (Map<@Nullable Object, @Nullable Object>) createEnumMap(declared.key().type());
    }
    return SortedMap.class.isAssignableFrom(declared.type())
        ? new TreeMap<>()
        : new LinkedHashMap<>();
  }

  @SuppressWarnings("unchecked") // The element type of an EnumSet is an enum.
  private static <E extends Enum<E>> Collection<?> createEnumSet(Class<?> elementType) {
    return EnumSet.noneOf((Class<E>) elementType);
  }

  @SuppressWarnings("unchecked") // The key type of an EnumMap is an enum.
  private static <E extends Enum<E>> Map<?, ?> createEnumMap(Class<?> keyType) {
    return new EnumMap<E, Object>((Class<E>) keyType);
  }
}
