package dev.colonnade.ecs.value;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** One deep comparison of a value with an earlier copy from {@link ValueCopier}. */
@SuppressWarnings("ReferenceEquality") // What the copy shares with the value is equal.
final class ValueComparer {
  private final CopyRules rules;
  private final TypeCatalog catalog;
  private final String location;

  /** The pairs that were visited, which ends a cycle. */
  private final IdentityHashMap<Object, Object> visitedPairs = new IdentityHashMap<>(4);

  ValueComparer(CopyRules rules, TypeCatalog catalog, String location) {
    this.rules = rules;
    this.catalog = catalog;
    this.location = location;
  }

  boolean areEqual(@Nullable Object copy, @Nullable Object value, int depth) {
    if (copy == value || copy == null || value == null) {
      return copy == value;
    }
    ValueAdapter adapter = catalog.getAdapter(value);
    ValueAdapter copyAdapter = catalog.getAdapter(copy);
    return switch (adapter.kind()) {
      case SCALAR -> value.equals(copy);
      case PRIMITIVE_ARRAY -> Objects.deepEquals(copy, value);
      case OPAQUE -> areOpaqueObjectsEqual(copy, value);
      case IMMUTABLE, VIEW, MUTABLE, HASH_TABLE -> {
        if (!copyAdapter.hasElements() || copyAdapter.recordType() != adapter.recordType()) {
          yield false;
        } else if (visitedPairs.put(value, copy) == copy
            || (!adapter.isOrdered() && value.equals(copy))) {
          yield true;
        }
        List<@Nullable Object> copyElements = new ArrayList<>();
        List<@Nullable Object> elements = new ArrayList<>();
        copyAdapter.appendElements(copy, copyElements);
        adapter.appendElements(value, elements);
        boolean isEqual = elements.size() == copyElements.size();
        for (int index = 0; isEqual && index < elements.size(); index++) {
          isEqual =
              areEqual(
                  copyElements.get(index),
                  elements.get(index),
                  ValueAdapter.incrementDepth(depth, location));
        }
        yield isEqual;
      }
    };
  }

  /** An object that does not equal its own copy, and has no hasher, counts as unchanged. */
  private boolean areOpaqueObjectsEqual(Object copy, Object value) {
    ToLongFunction<Object> hasher = rules.findHasher(value.getClass());
    if (hasher != null && copy.getClass() == value.getClass()) {
      return hasher.applyAsLong(copy) == hasher.applyAsLong(value);
    }
    CopyRules.Copier copier = rules.findCopier(value.getClass());
    return value.equals(copy) || (copier != null && !value.equals(copier.copy().apply(value)));
  }
}
