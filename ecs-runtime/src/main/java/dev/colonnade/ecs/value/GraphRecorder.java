package dev.colonnade.ecs.value;

import dev.colonnade.ecs.spi.ValueType;
import dev.colonnade.ecs.value.ValueAdapter.Kind;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Records the state of every object reachable from the given values, without modifying any. An
 * object is <em>replaced</em> if a restore substitutes another one for it: its copier cannot
 * overwrite it, or it is an immutable container of a replaced object.
 */
@SuppressWarnings("ReferenceEquality") // State belongs to an object's identity.
public final class GraphRecorder {
  private final CopyRules rules;
  private final TypeCatalog catalog;
  private final ProblemList problems;
  private final IdentityHashMap<Object, Boolean> replacedByVisitedObject = new IdentityHashMap<>();
  private final List<@Nullable Object> secondRead = new ArrayList<>();
  private GraphSnapshot target = new GraphSnapshot();
  private String location = "";

  public GraphRecorder(CopyRules rules, TypeCatalog catalog, ProblemList problems) {
    this.rules = rules;
    this.catalog = catalog;
    this.problems = problems;
  }

  /** Releases the visited objects. Call it after the last value of a snapshot. */
  public void resetVisitedObjects() {
    if (!replacedByVisitedObject.isEmpty()) {
      replacedByVisitedObject.clear();
    }
  }

  /**
   * Records {@code value} in {@code snapshot}, and returns whether it is replaced. What cannot be
   * restored exactly goes to the problem list, under the name {@code location}.
   */
  public boolean recordValue(GraphSnapshot snapshot, @Nullable Object value, String location) {
    this.target = snapshot;
    this.location = location;
    return visitValue(value, 0);
  }

  /** Whether {@code value} has been recorded, and is replaced. */
  public boolean isReplaced(@Nullable Object value) {
    return replacedByVisitedObject.getOrDefault(value, false);
  }

  private boolean visitValue(@Nullable Object value, int depth) {
    if (value == null) {
      return false;
    }
    ValueAdapter adapter = catalog.getAdapter(value);
    if (adapter.kind() == Kind.SCALAR || rules.isShared(value.getClass())) {
      return false;
    }
    CopyRules.Copier copier = rules.findCopier(value.getClass());
    if (copier == null && isConstantRecord(adapter.recordType())) {
      return false;
    }
    Boolean isReplaced = replacedByVisitedObject.get(value);
    if (isReplaced == null) {
      isReplaced =
          copier == null
              ? recordWithAdapter(value, adapter, depth)
              : target.objects.addEntry(value, copier).isReplaced();
      replacedByVisitedObject.put(value, isReplaced);
    }
    return isReplaced;
  }

  /** A generic record's description may be that of another parameterization. */
  private boolean isConstantRecord(@Nullable ValueType type) {
    return type != null && type.typeArguments().isEmpty() && catalog.isConstant(type);
  }

  private boolean recordWithAdapter(Object value, ValueAdapter adapter, int depth) {
    switch (adapter.kind()) {
      case SCALAR -> {}
      case PRIMITIVE_ARRAY -> target.objects.addEntry(value, PrimitiveArrays.COPIER);
      case OPAQUE, HASH_TABLE -> reportUnsupportedValue(value, adapter);
      case IMMUTABLE, VIEW, MUTABLE -> {
        return recordContainer(value, adapter, ValueAdapter.incrementDepth(depth, location));
      }
    }
    return false;
  }

  private boolean recordContainer(Object container, ValueAdapter adapter, int depth) {
    if (adapter.kind() != Kind.IMMUTABLE) {
      // Every cycle passes through such a container, which ends the recursion.
      replacedByVisitedObject.put(container, false);
    }
    List<@Nullable Object> elements = target.containers.elements;
    int start = elements.size();
    adapter.appendElements(container, elements);
    int end = elements.size();
    boolean needsRebuild =
        adapter.recordType() != null && hasCopyingAccessor(container, adapter, start);
    for (int index = start; index < end; index++) {
      needsRebuild |= visitValue(elements.get(index), depth);
    }
    if (adapter.kind() == Kind.VIEW && needsRebuild) {
      problems.addProblem(
          location,
          "An unmodifiable view in "
              + location
              + " contains an object that a restore replaces. Use List.copyOf, Set.copyOf or"
              + " Map.copyOf, or pass world.copier a third argument that overwrites the object.");
    }
    boolean isReplaced = adapter.kind() == Kind.IMMUTABLE && needsRebuild;
    // In a cycle, an inner visit may have added the same immutable container.
    if (adapter.kind() != Kind.IMMUTABLE || (isReplaced && !isReplaced(container))) {
      target.containers.addContainer(container, start, end);
    }
    return isReplaced;
  }

  /** An accessor that returns a defensive copy hides the field, so the record must be rebuilt. */
  private boolean hasCopyingAccessor(Object record, ValueAdapter adapter, int start) {
    secondRead.clear();
    adapter.appendElements(record, secondRead);
    boolean isCopied = false;
    for (int index = 0; index < secondRead.size(); index++) {
      Object element = secondRead.get(index);
      if (element != null && element != target.containers.elements.get(start + index)) {
        Kind kind = catalog.getAdapter(element).kind();
        isCopied |= kind != Kind.SCALAR && kind != Kind.VIEW;
      }
    }
    secondRead.clear();
    return isCopied;
  }

  private void reportUnsupportedValue(Object value, ValueAdapter adapter) {
    Class<?> type = value.getClass();
    if (adapter.kind() == Kind.HASH_TABLE) {
      problems.addProblem(
          location,
          "The "
              + type.getSimpleName()
              + " in "
              + location
              + " cannot be restored exactly, because its iteration order depends on its capacity."
              + " Use LinkedHashMap, LinkedHashSet, TreeMap or TreeSet.");
    } else if (!problems.hasProblem(type)) {
      problems.addMissingCopier(type, "The " + type.getName() + " in " + location);
    }
  }
}
