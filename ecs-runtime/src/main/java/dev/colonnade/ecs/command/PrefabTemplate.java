package dev.colonnade.ecs.command;

import dev.colonnade.ecs.ChildOf;
import dev.colonnade.ecs.Prefab;
import dev.colonnade.ecs.PrefabInstance;
import dev.colonnade.ecs.collection.IntList;
import dev.colonnade.ecs.spi.ComputedValue;
import dev.colonnade.ecs.storage.EntityRecord;
import dev.colonnade.ecs.storage.Storage;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;

/** A prefab compiled for one world: its entities in breadth-first order, with merged components. */
final class PrefabTemplate {
  /**
   * By entity, its layers in order. Each is a {@link ComponentLayers} that merges consecutive
   * values and classes, or a {@link Supplier}, {@link ComputedValue} or edit that is evaluated for
   * each spawn. The first is always a {@link ComponentLayers}.
   */
  final List<List<Object>> layers = new ArrayList<>();

  /** By entity, the position of its parent. The root has none. */
  final int[] parents;

  /** By entity, the position of its first child. Its other children follow that one. */
  final int[] firstChildren;

  /** By entity, the index of each of its children, by name. */
  final List<Map<?, Integer>> childIndexes = new ArrayList<>();

  PrefabTemplate(Prefab<?> root, Signatures signatures, Storage storage) {
    List<Prefab<?>> nodes = new ArrayList<>(List.of(root));
    IntList parentList = new IntList();
    IntList firstChildList = new IntList();
    parentList.add(EntityRecord.NONE);
    IdentityHashMap<Prefab<?>, List<Object>> merged = new IdentityHashMap<>();
    for (int position = 0; position < nodes.size(); position++) {
      Prefab<?> node = nodes.get(position);
      firstChildList.add(nodes.size());
      childIndexes.add(SpawnedPrefab.indexChildren(node));
      for (Prefab<?> child : SpawnedPrefab.listChildren(node)) {
        nodes.add(child);
        parentList.add(position);
      }
      storage.entities.requireCapacity(nodes.size());
      if (!merged.containsKey(node)) {
        merged.put(node, mergeEntries(node, position != 0, signatures, storage));
      }
      layers.add(Objects.requireNonNull(merged.get(node)));
    }
    parents = parentList.toArray();
    firstChildren = firstChildList.toArray();
  }

  // No spawn stores the placeholder ChildOf. A pattern switch links to a class that Android lacks.
  @SuppressWarnings({"NullAway", "IfChainToSwitch"})
  private static List<Object> mergeEntries(
      Prefab<?> prefab, boolean isChild, Signatures signatures, Storage storage) {
    ComponentLayers first = new ComponentLayers(signatures, storage.components);
    List<Object> merged = new ArrayList<>(List.of(first));
    for (Object entry : SpawnedPrefab.listEntries(prefab)) {
      if (entry instanceof ComputedValue || entry instanceof PrefabInstance.Edit<?>) {
        merged.add(entry);
      } else if (entry instanceof Record value) {
        getLastFixedLayer(merged, signatures, storage).putValues(new Record[] {value});
      } else if (entry instanceof Class<?> type) {
        getLastFixedLayer(merged, signatures, storage).putDefaults(type);
      } else {
        merged.add(entry);
      }
    }
    if (isChild) {
      first.put(storage.childOf, new ChildOf(null)); // Each spawn replaces this placeholder.
    }
    return merged;
  }

  private static ComponentLayers getLastFixedLayer(
      List<Object> merged, Signatures signatures, Storage storage) {
    if (!(merged.get(merged.size() - 1) instanceof ComponentLayers)) {
      merged.add(new ComponentLayers(signatures, storage.components));
    }
    return (ComponentLayers) merged.get(merged.size() - 1);
  }
}
