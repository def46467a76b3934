package dev.colonnade.ecs.scene.prefab;

import dev.colonnade.ecs.World;
import dev.colonnade.ecs.spi.Backend;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The prefabs that files have defined in one world. It is in no snapshot or save. */
public final class PrefabLibrary {
  private long lastVersion;
  private PrefabSet prefabs = new PrefabSet(this, 0);

  private PrefabLibrary() {}

  public static PrefabLibrary of(World world) {
    return Backend.of(world).getAttachment(PrefabLibrary.class, PrefabLibrary::new);
  }

  public PrefabSet getPrefabs() {
    return prefabs;
  }

  public void setPrefabs(PrefabSet prefabs) {
    this.prefabs = prefabs;
  }

  /**
   * Returns the current set plus {@code definitions}. Those, and the prefabs that inherit from one
   * of them, are unresolved in it.
   */
  public PrefabSet stageDefinitions(Map<String, PrefabDefinition> definitions) {
    if (definitions.isEmpty()) {
      return prefabs;
    }
    PrefabSet staged = new PrefabSet(this, ++lastVersion);
    staged.definitions.putAll(prefabs.definitions);
    staged.definitions.putAll(definitions);
    staged.nodes.putAll(prefabs.nodes);
    Map<String, List<String>> dependents = new HashMap<>();
    prefabs.definitions.forEach((name, definition) ->
        definition.forEachBaseName(
            baseName -> dependents.computeIfAbsent(baseName, _ -> new ArrayList<>()).add(name)));
    Deque<String> staleNames = new ArrayDeque<>(definitions.keySet());
    while (!staleNames.isEmpty()) {
      String name = staleNames.pop();
      if (staged.nodes.remove(name) != null) {
        staleNames.addAll(dependents.getOrDefault(name, List.of()));
      }
    }
    return staged;
  }
}
