package dev.colonnade.ecs.value;

import dev.colonnade.ecs.spi.Member;
import dev.colonnade.ecs.spi.ValueType;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/**
 * Reads and writes the objects of one run-time class as a sequence of elements. Copying, restoring
 * and hashing all go through it. A map's elements are its keys and values, alternating.
 *
 * @param isOrdered whether the order of the elements is the same in every process
 * @param recordType the generated description, if the class is a record
 */
@SuppressWarnings("IfChainToSwitch") // A type switch is slower where D8 or TeaVM rewrites it.
record ValueAdapter(Kind kind, boolean isOrdered, Factory factory, @Nullable ValueType recordType) {

  enum Kind {
    /** Immutable and without elements: a string, a box, an enum constant or an entity. */
    SCALAR,
    /** Always holds the same elements, which may be mutable: a record, or {@code List.of}. */
    IMMUTABLE,
    /** An unmodifiable view, whose backing collection may change. */
    VIEW,
    /** An array of references, or a collection whose whole state is its element sequence. */
    MUTABLE,
    /** A collection whose iteration order depends on a capacity that cannot be read or set. */
    HASH_TABLE,
    PRIMITIVE_ARRAY,
    /** A class without a description. */
    OPAQUE
  }

  /** Creates an object like {@code original}. */
  interface Factory {
    /** A mutable container is created without {@code elements}, and filled afterwards. */
    Object create(Object original, List<@Nullable Object> elements);
  }

  static final ValueAdapter SCALAR = createLeafAdapter(Kind.SCALAR);
  static final ValueAdapter PRIMITIVE_ARRAY = createLeafAdapter(Kind.PRIMITIVE_ARRAY);
  static final ValueAdapter OPAQUE = createLeafAdapter(Kind.OPAQUE);

  /** Limits the recursion, so that a deeply nested value gives an error and no stack overflow. */
  private static final int MAX_DEPTH = 500;

  private static ValueAdapter createLeafAdapter(Kind kind) {
    return new ValueAdapter(kind, true, (original, _) -> original, null);
  }

  static ValueAdapter createRecordAdapter(ValueType type) {
    return new ValueAdapter(
        Kind.IMMUTABLE, true, (_, elements) -> type.construct(elements.toArray()), type);
  }

  /** Returns {@code depth + 1}, or throws if that exceeds the limit. */
  static int incrementDepth(int depth, String location) {
    if (depth == MAX_DEPTH) {
      throw new IllegalStateException(
          "The value of "
              + location
              + " is nested more than "
              + MAX_DEPTH
              + " deep. Flatten it, or pass its class to world.copier or world.share.");
    }
    return depth + 1;
  }

  boolean hasElements() {
    return kind != Kind.SCALAR && kind != Kind.PRIMITIVE_ARRAY && kind != Kind.OPAQUE;
  }

  void appendElements(Object value, List<@Nullable Object> output) {
    if (recordType != null) {
      List<Member> members = recordType.members();
      for (int index = 0; index < members.size(); index++) {
        output.add(members.get(index).getter().apply(value));
      }
    } else if (value instanceof Object[] array) {
      for (Object element : array) {
        output.add(element);
      }
    } else if (value instanceof List<?> list && value instanceof RandomAccess) {
      for (int index = 0; index < list.size(); index++) {
        output.add(list.get(index));
      }
    } else if (value instanceof Collection<?> collection) {
      collection.forEach(output::add);
    } else if (value instanceof Map<?, ?> map) {
      map.forEach((key, element) -> {
        output.add(key);
        output.add(element);
      });
    } else {
      output.add(((Optional<?>) value).orElse(null));
    }
  }

  /** Replaces the contents of a mutable container with {@code elements[start, end)}. */
  @SuppressWarnings("unchecked")
  static void setElements(Object container, List<@Nullable Object> elements, int start, int end) {
    if (container instanceof Object[] array) {
      for (int index = start; index < end; index++) {
        array[index - start] = elements.get(index);
      }
    } else if (container instanceof Map<?, ?>) {
      var map = (Map<@Nullable Object, @Nullable Object>) container;
      map.clear();
      for (int index = start; index < end; index += 2) {
        map.put(elements.get(index), elements.get(index + 1));
      }
    } else if (container instanceof List<?> list
        && container instanceof RandomAccess
        && list.size() == end - start) {
      // Arrays.asList supports only set.
      for (int index = start; index < end; index++) {
        ((List<@Nullable Object>) container).set(index - start, elements.get(index));
      }
    } else {
      var collection = (Collection<@Nullable Object>) container;
      collection.clear();
      for (int index = start; index < end; index++) {
        collection.add(elements.get(index));
      }
    }
  }
}
