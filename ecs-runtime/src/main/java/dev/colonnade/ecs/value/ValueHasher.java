package dev.colonnade.ecs.value;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.Prefab;
import dev.colonnade.ecs.collection.ColumnArrays;
import dev.colonnade.ecs.value.ValueAdapter.Kind;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Hashes the values of one checksum by content only, so that every process and JDK agrees. */
@SuppressWarnings("IfChainToSwitch") // A type switch is slower where D8 or TeaVM rewrites it.
public final class ValueHasher {
  private static final long NULL_HASH = 0;

  /** The hash of a shared object, and of a reference that closes a cycle. */
  private static final long PLACEHOLDER_HASH = 1;

  private final CopyRules rules;
  private final TypeCatalog catalog;
  private final ProblemList problems;
  private final IdentityHashMap<Object, Long> knownHashes = new IdentityHashMap<>();
  private String location = "";

  public ValueHasher(CopyRules rules, TypeCatalog catalog, ProblemList problems) {
    this.rules = rules;
    this.catalog = catalog;
    this.problems = problems;
  }

  /** Combines two hashes. The result depends on their order. */
  public static long combineHashes(long first, long second) {
    long bits = (first ^ first >>> 29) * 0x9E3779B97F4A7C15L + second + 1;
    bits = (bits ^ bits >>> 32) * 0xD6E8FEB86659FD93L;
    return bits ^ bits >>> 32;
  }

  public static long hashText(String text) {
    long hash = text.length();
    for (int index = 0; index < text.length(); index++) {
      hash = combineHashes(hash, text.charAt(index));
    }
    return hash;
  }

  /** An object that cannot be read goes to the problem list, under the name {@code location}. */
  public long hashValue(@Nullable Object value, String location) {
    this.location = location;
    return hashValue(value, 0);
  }

  private long hashValue(@Nullable Object value, int depth) {
    if (value == null) {
      return NULL_HASH;
    }
    ValueAdapter adapter = catalog.getAdapter(value);
    ToLongFunction<Object> hasher = rules.findHasher(value.getClass());
    if (hasher != null) {
      return combineHashes(PLACEHOLDER_HASH, hasher.applyAsLong(value));
    } else if (adapter.kind() == Kind.SCALAR && !(value instanceof Prefab<?>)) {
      return hashScalar(value);
    } else if (rules.isShared(value.getClass())) {
      return PLACEHOLDER_HASH;
    } else if (adapter.kind() == Kind.SCALAR || adapter.kind() == Kind.OPAQUE) {
      Class<?> type = value instanceof Prefab<?> ? Prefab.class : value.getClass();
      if (!problems.hasProblem(type)) {
        problems.addMissingHasher(type, "The " + type.getName() + " in " + location);
      }
      return PLACEHOLDER_HASH;
    }
    Long knownHash = knownHashes.putIfAbsent(value, PLACEHOLDER_HASH);
    if (knownHash != null) {
      return knownHash;
    }
    long hash =
        adapter.kind() == Kind.PRIMITIVE_ARRAY
            ? hashPrimitiveArray(value)
            : hashElements(value, adapter, ValueAdapter.incrementDepth(depth, location));
    knownHashes.put(value, hash);
    return hash;
  }

  private long hashClass(Class<?> type) {
    return knownHashes.computeIfAbsent(type, _ -> hashText(type.getName()));
  }

  private long hashScalar(Object value) {
    if (value instanceof Entity entity) {
      return entity.isAlive() ? entity.id() : NULL_HASH;
    } else if (value instanceof Enum<?> constant) {
      return combineHashes(hashClass(constant.getDeclaringClass()), hashText(constant.name()));
    } else if (value instanceof Class<?> type) {
      return hashClass(type);
    }
    // The text of a floating-point number differs between class libraries.
    long contentHash =
        value instanceof Float || value instanceof Double
            ? Double.doubleToLongBits(((Number) value).doubleValue())
            : hashText(value.toString());
    return combineHashes(hashClass(value.getClass()), contentHash);
  }

  private static long hashPrimitiveArray(Object array) {
    int length = Array.getLength(array);
    long hash = combineHashes(1, length);
    for (int index = 0; index < length; index++) {
      hash = combineHashes(hash, ColumnArrays.getCellBits(array, index));
    }
    return hash;
  }

  private long hashElements(Object container, ValueAdapter adapter, int depth) {
    List<@Nullable Object> elements = new ArrayList<>();
    adapter.appendElements(container, elements);
    long hash = adapter.recordType() == null ? 2 : hashClass(container.getClass());
    int entrySize = container instanceof Map<?, ?> ? 2 : 1;
    for (int start = 0; start < elements.size(); start += entrySize) {
      long entryHash = entrySize;
      for (int index = start; index < start + entrySize; index++) {
        entryHash = combineHashes(entryHash, hashValue(elements.get(index), depth));
      }
      hash = adapter.isOrdered() ? combineHashes(hash, entryHash) : hash + entryHash;
    }
    return hash;
  }
}
