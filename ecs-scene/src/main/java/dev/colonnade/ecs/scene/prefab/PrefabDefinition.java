package dev.colonnade.ecs.scene.prefab;

import dev.colonnade.ecs.scene.json.ContentException;
import dev.colonnade.ecs.scene.json.SourceLocation;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A prefab, a child or an entity's use of a prefab as a file states it, before any merging. */
public final class PrefabDefinition {
  /** The name of the enclosing top-level prefab, or null within an entity of the scene. */
  final @Nullable String rootName;

  /** The name in error messages. */
  final String label;

  /** The number of levels below the top-level prefab or entity. */
  final int depth;

  final int line;
  @Nullable String baseName;
  SourceLocation baseLocation;
  @Nullable Boolean disabled;

  /** Whether it is a child that is null, and so drops the inherited one. */
  boolean isDropped;

  /**
   * By record class. A list has one layer, or one for each link; an empty one drops the component.
   */
  final Map<Class<?>, List<ComponentLayer>> components = new LinkedHashMap<>();

  final Map<String, PrefabDefinition> children = new LinkedHashMap<>();

  PrefabDefinition(@Nullable String rootName, String label, int depth, int line) {
    this.rootName = rootName;
    this.label = label;
    this.depth = depth;
    this.line = line;
    baseLocation = new SourceLocation(line, null);
  }

  /** Creates the definition of an entity of the scene, whose own components it does not hold. */
  public static PrefabDefinition createForEntity(int line) {
    return new PrefabDefinition(null, "", 0, line);
  }

  /** Passes the name of each prefab that it or a descendant extends. */
  void forEachBaseName(Consumer<String> action) {
    if (baseName != null) {
      action.accept(baseName);
    }
    children.values().forEach(child -> child.forEachBaseName(action));
  }

  /**
   * Attributes {@code error} to this prefab. An error within an entity is attributed by the load.
   */
  ContentException attributeError(ContentException error) {
    return rootName == null ? error : error.withEntity("prefab " + label);
  }
}
