package dev.colonnade.ecs.snapshot;

import dev.colonnade.ecs.resource.Resources;
import dev.colonnade.ecs.spi.StateDefinition;
import dev.colonnade.ecs.value.CopyRules;
import dev.colonnade.ecs.value.GraphRecorder;
import dev.colonnade.ecs.value.ProblemList;
import dev.colonnade.ecs.value.TypeCatalog;
import dev.colonnade.ecs.value.ValueHasher;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Saves, restores and hashes the resources that are not shared. */
public final class ResourceState {
  private final Resources resources;
  private final List<StateDefinition<?>> states;
  private final CopyRules rules;
  private final TypeCatalog catalog;

  /** Cached, so that a snapshot builds no string. */
  private final Map<Class<?>, String> labels = new HashMap<>();

  private int describedStateCount;

  /** {@code states} is a live list that only grows. */
  public ResourceState(
      Resources resources, List<StateDefinition<?>> states, CopyRules rules, TypeCatalog catalog) {
    this.resources = resources;
    this.states = states;
    this.rules = rules;
    this.catalog = catalog;
  }

  /** Adds the records of the states, whose values are resources, to the catalog. */
  void registerTypes() {
    while (describedStateCount < states.size()) {
      catalog.addType(states.get(describedStateCount++).getValueType());
    }
  }

  @Nullable Object findResource(Class<?> type) {
    return resources.find(type);
  }

  void checkRules(ProblemList problems) {
    for (int index = 0; index < resources.getTypes().size(); index++) {
      Class<?> type = resources.getTypes().get(index);
      Object value = resources.get(type);
      if (!rules.hasRule(value.getClass()) && !catalog.isDescribed(value)) {
        problems.addMissingCopier(value.getClass(), "The resource " + type.getSimpleName());
      }
    }
  }

  void saveState(ObjectSnapshot snapshot, GraphRecorder recorder) {
    for (int index = 0; index < resources.getTypes().size(); index++) {
      Class<?> type = resources.getTypes().get(index);
      if (!isShared(type)) {
        recorder.recordValue(snapshot.graph, resources.get(type), getLabel(type));
        snapshot.graph.addRoot(resources.get(type));
        snapshot.resourceTypes.add(type);
      }
    }
  }

  void restoreState(ObjectSnapshot snapshot, List<@Nullable Object> roots) {
    for (int index = 0; index < snapshot.resourceTypes.size(); index++) {
      resources.set(snapshot.resourceTypes.get(index), Objects.requireNonNull(roots.get(index)));
    }
    for (int index = resources.getTypes().size() - 1; index >= 0; index--) {
      Class<?> type = resources.getTypes().get(index);
      if (!isShared(type) && !snapshot.resourceTypes.contains(type)) {
        resources.remove(type);
      }
    }
  }

  /** The order in which the resources were set has no effect. */
  long hashState(ValueHasher hasher) {
    long sum = 0;
    for (Class<?> type : resources.getTypes()) {
      if (!isShared(type)) {
        sum +=
            ValueHasher.combineHashes(
                ValueHasher.hashText(type.getName()),
                hasher.hashValue(resources.get(type), getLabel(type)));
      }
    }
    return sum;
  }

  private boolean isShared(Class<?> type) {
    return rules.isShared(resources.get(type).getClass());
  }

  private String getLabel(Class<?> type) {
    return labels.computeIfAbsent(type, key -> "the resource " + key.getSimpleName());
  }
}
