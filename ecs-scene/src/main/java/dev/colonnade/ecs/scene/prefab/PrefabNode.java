package dev.colonnade.ecs.scene.prefab;

import dev.colonnade.ecs.Disabled;
import dev.colonnade.ecs.Prefab;
import dev.colonnade.ecs.spi.ComponentDefinition;
import dev.colonnade.ecs.spi.ComputedValue;
import dev.colonnade.ecs.spi.Definitions;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A prefab or child with everything that it inherits. Prefabs share the nodes that they inherit.
 */
public final class PrefabNode {
  /** By record class. A list has one element, or one for each link. Read-only once resolved. */
  public final Map<Class<?>, List<PrefabComponent>> components = new LinkedHashMap<>();

  /** Read-only once resolved. */
  public final Map<String, PrefabNode> children = new LinkedHashMap<>();

  boolean disabled;
  int entityCount = 1;

  /** The length of the longest chain of bases and children that starts here. */
  int chainLength = 1;

  private @Nullable Prefab<String> prefab;

  PrefabNode() {}

  public boolean isDisabled() {
    return disabled;
  }

  public int getDescendantCount() {
    return entityCount - 1;
  }

  boolean hasPrefab() {
    return prefab != null;
  }

  /** Builds the runtime's prefab on first use. */
  Prefab<String> getPrefab(PrefabLibrary library) {
    if (prefab == null) {
      // Constant values come first, so that the runtime merges them into one layer.
      Stream<Record> entries =
          components.values().stream()
              .flatMap(List::stream)
              .map(component -> component.createEntry(library));
      Prefab<String> built = Prefab.of(disabled ? new Record[] {new Disabled()} : new Record[0]);
      for (Record entry :
          entries.sorted(Comparator.comparing(PrefabNode::isOrderedLast)).toList()) {
        built = built.with(entry);
      }
      for (Map.Entry<String, PrefabNode> child : children.entrySet()) {
        built = built.withChild(child.getKey(), child.getValue().getPrefab(library));
      }
      prefab = built;
    }
    return prefab;
  }

  /** Links are included, so that the stable sort keeps their order. */
  private static boolean isOrderedLast(Record entry) {
    return entry instanceof ComputedValue
        || (Definitions.find(entry.getClass()) instanceof ComponentDefinition<?, ?> component
            && component.getRelation() != null);
  }
}
