package dev.colonnade.ecs.value;

import dev.colonnade.ecs.value.ValueAdapter.Kind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.Stack;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.Vector;
import org.jspecify.annotations.Nullable;

/**
 * The adapters of the JDK's containers, by exact class: a subclass may have more state. A class
 * that is not public is identified by an instance, as its name differs between class libraries.
 */
@SuppressWarnings("JdkObsolete") // Users' fields may hold these collections.
final class JdkAdapters {
  private static final ValueAdapter REFERENCE_ARRAY =
      createMutableAdapter(
          (original, elements) -> Arrays.copyOf((Object[]) original, elements.size()));
  private static final ValueAdapter ENUM_SET =
      createMutableAdapter((original, _) -> ((EnumSet<?>) original).clone());
  private static final Map<Class<?>, ValueAdapter> ADAPTERS = new HashMap<>();

  static {
    addMutable(ArrayList.class, (_, elements) -> new ArrayList<>(elements.size()));
    addMutable(LinkedList.class, (_, _) -> new LinkedList<>());
    addMutable(ArrayDeque.class, (_, elements) -> new ArrayDeque<>(elements.size()));
    addMutable(Vector.class, (_, _) -> new Vector<>());
    addMutable(Stack.class, (_, _) -> new Stack<>());
    addMutable(Arrays.asList().getClass(), (_, elements) -> Arrays.asList(elements.toArray()));
    addMutable(LinkedHashSet.class, (_, _) -> new LinkedHashSet<>());
    addMutable(TreeSet.class, (set, _) -> new TreeSet<>(((TreeSet<?>) set).comparator()));
    addMutable(TreeMap.class, (map, _) -> new TreeMap<>(((TreeMap<?, ?>) map).comparator()));
    addMutable(EnumMap.class, (map, _) -> ((EnumMap<?, ?>) map).clone());
    // Adding a heap's elements in iteration order rebuilds the same heap.
    addMutable(
        PriorityQueue.class,
        (queue, _) -> new PriorityQueue<>(1, ((PriorityQueue<?>) queue).comparator()));
    // A clone keeps the access-order flag. Without the cast, R8 binds it to a protected method.
    addMutable(LinkedHashMap.class, (map, _) -> ((HashMap<?, ?>) map).clone());

    addAll(Kind.HASH_TABLE, false, (_, _) -> new HashSet<>(), new HashSet<>());
    addAll(Kind.HASH_TABLE, false, (_, _) -> new HashMap<>(), new HashMap<>());
    addAll(Kind.HASH_TABLE, false, (_, _) -> new IdentityHashMap<>(), new IdentityHashMap<>());

    addAll(
        Kind.VIEW,
        true,
        (_, elements) -> Collections.unmodifiableList(new ArrayList<>(elements)),
        Collections.unmodifiableList(new ArrayList<>()),
        Collections.unmodifiableList(new LinkedList<>()));
    addAll(
        Kind.VIEW,
        false,
        (_, elements) -> Collections.unmodifiableSet(new LinkedHashSet<>(elements)),
        Collections.unmodifiableSet(new HashSet<>()));
    addAll(
        Kind.VIEW,
        false,
        (_, elements) -> Collections.unmodifiableMap(createLinkedMap(elements)),
        Collections.unmodifiableMap(new HashMap<>()));

    // These come last, because D8 implements List.of, Set.of and Map.of with the views above.
    addAll(
        Kind.IMMUTABLE,
        true,
        (_, elements) ->
            elements.contains(null)
                ? Collections.unmodifiableList(new ArrayList<>(elements))
                : List.copyOf(elements),
        List.of(),
        List.of(0),
        List.of(0, 1),
        List.of(0, 1, 2),
        Collections.emptyList(),
        Collections.singletonList(0));
    addAll(
        Kind.IMMUTABLE,
        false,
        (_, elements) ->
            elements.contains(null)
                ? Collections.unmodifiableSet(new LinkedHashSet<>(elements))
                : Set.copyOf(elements),
        Set.of(),
        Set.of(0),
        Set.of(0, 1),
        Set.of(0, 1, 2),
        Collections.emptySet(),
        Collections.singleton(0));
    addAll(
        Kind.IMMUTABLE,
        false,
        (_, elements) ->
            elements.contains(null)
                ? Collections.unmodifiableMap(createLinkedMap(elements))
                : Map.copyOf(createLinkedMap(elements)),
        Map.of(),
        Map.of(0, 0),
        Map.of(0, 0, 1, 1),
        Map.of(0, 0, 1, 1, 2, 2),
        Collections.emptyMap(),
        Collections.singletonMap(0, 0));
    addAll(
        Kind.IMMUTABLE,
        true,
        (_, elements) -> Optional.ofNullable(elements.get(0)),
        Optional.empty());
  }

  private JdkAdapters() {}

  /** Returns {@link ValueAdapter#OPAQUE} if {@code value} is no supported container. */
  static ValueAdapter getAdapter(Object value) {
    if (value.getClass().isArray()) {
      return value instanceof Object[] ? REFERENCE_ARRAY : ValueAdapter.PRIMITIVE_ARRAY;
    }
    return value instanceof EnumSet<?>
        ? ENUM_SET
        : ADAPTERS.getOrDefault(value.getClass(), ValueAdapter.OPAQUE);
  }

  private static ValueAdapter createMutableAdapter(ValueAdapter.Factory factory) {
    return new ValueAdapter(Kind.MUTABLE, true, factory, null);
  }

  private static void addMutable(Class<?> type, ValueAdapter.Factory factory) {
    ADAPTERS.put(type, createMutableAdapter(factory));
  }

  private static void addAll(
      Kind kind, boolean isOrdered, ValueAdapter.Factory factory, Object... instances) {
    for (Object instance : instances) {
      ADAPTERS.put(instance.getClass(), new ValueAdapter(kind, isOrdered, factory, null));
    }
  }

  private static Map<Object, Object> createLinkedMap(List<@Nullable Object> elements) {
    Map<Object, Object> map = new LinkedHashMap<>();
    ValueAdapter.setElements(map, elements, 0, elements.size());
    return map;
  }
}
