package dev.colonnade.ecs.scene.prefab;

import dev.colonnade.ecs.Prefab;
import dev.colonnade.ecs.scene.identity.PrefabNames;
import dev.colonnade.ecs.scene.json.JsonInput;
import dev.colonnade.ecs.scene.json.MessageFormatter;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The named prefabs of a world at one time. A load builds a new set, and commits it or not. */
public final class PrefabSet {
  final PrefabLibrary library;

  /** Unique within the library. */
  final long version;

  final Map<String, PrefabDefinition> definitions = new TreeMap<>();
  final Map<String, PrefabNode> nodes = new HashMap<>();

  PrefabSet(PrefabLibrary library, long version) {
    this.library = library;
    this.version = version;
  }

  /** Returns null if no prefab has {@code name}. */
  public @Nullable Prefab<String> findPrefab(String name) {
    PrefabNode node = nodes.get(name);
    if (node == null) {
      return null;
    }
    boolean isFirstUse = !node.hasPrefab();
    Prefab<String> prefab = node.getPrefab(library);
    if (isFirstUse) {
      PrefabNames.putName(prefab, name);
    }
    return prefab;
  }

  /** Returns the prefab that the current token names. */
  public Prefab<String> readPrefab(JsonInput in) {
    Prefab<String> prefab = findPrefab(in.parser.getString());
    if (prefab == null) {
      throw in.createError(describeUnknownName(in.parser.getString()));
    }
    return prefab;
  }

  public String describeUnknownName(String name) {
    return "No prefab has the name "
        + MessageFormatter.quote(name)
        + ". "
        + MessageFormatter.suggestName(
            name, definitions.keySet(), "Define it under \"prefabs\", or load its file first.");
  }
}
