package dev.colonnade.ecs.scene.prefab;

import dev.colonnade.ecs.scene.json.ContentException;
import dev.colonnade.ecs.scene.json.MessageFormatter;
import dev.colonnade.ecs.scene.json.SceneFormat;
import dev.colonnade.ecs.scene.json.SourceLocation;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.SequencedSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Merges definitions with their bases, for one load, and enforces the limits on prefabs. */
public final class PrefabResolver {
  private final PrefabSet prefabs;
  private final SequencedSet<String> namesInProgress = new LinkedHashSet<>();
  private final List<PrefabComponent> createdComponents = new ArrayList<>();
  private int recursionDepth;
  private int memberCount;

  public PrefabResolver(PrefabSet prefabs) {
    this.prefabs = prefabs;
  }

  /**
   * Resolves {@code definitions} and then every other unresolved prefab, and returns the components
   * that this created.
   */
  public List<PrefabComponent> resolvePrefabs(Map<String, PrefabDefinition> definitions) {
    if (!definitions.isEmpty()) {
      definitions.forEach(this::resolveNamed);
      prefabs.definitions.forEach(this::resolveNamed);
    }
    return List.copyOf(createdComponents);
  }

  /** Returns what an entity of the scene inherits. */
  public PrefabNode resolveEntity(PrefabDefinition definition) {
    PrefabNode base = definition.children.isEmpty() ? resolveBase(definition, null) : null;
    return base != null ? base : resolveDefinition(definition, null);
  }

  private PrefabNode resolveNamed(String name, PrefabDefinition definition) {
    PrefabNode node = prefabs.nodes.get(name);
    if (node == null) {
      namesInProgress.add(name);
      node = resolveDefinition(definition, null);
      namesInProgress.removeLast();
      prefabs.nodes.put(name, node);
    }
    return node;
  }

  private @Nullable PrefabNode resolveBase(
      PrefabDefinition definition, @Nullable PrefabNode inherited) {
    String name = definition.baseName;
    if (name == null) {
      return inherited;
    }
    PrefabDefinition base = prefabs.definitions.get(name);
    if (base == null) {
      throw definition.baseLocation.createError(prefabs.describeUnknownName(name));
    } else if (namesInProgress.contains(name)) {
      String cycle =
          Stream.concat(
                  namesInProgress.stream().dropWhile(each -> !each.equals(name)), Stream.of(name))
              .map(MessageFormatter::truncate)
              .collect(Collectors.joining(" -> "));
      throw definition.baseLocation.createError(
          "The prefabs form a cycle: " + cycle + ". Remove one \"extends\".");
    }
    return resolveNamed(name, base);
  }

  /** {@code inherited} is the base's child of the same name, which an explicit base replaces. */
  private PrefabNode resolveDefinition(
      PrefabDefinition definition, @Nullable PrefabNode inherited) {
    try {
      checkChainLength(definition, ++recursionDepth);
      PrefabNode node = new PrefabNode();
      PrefabNode base = resolveBase(definition, inherited);
      if (base != null) {
        node.components.putAll(base.components);
        node.children.putAll(base.children);
        node.chainLength = base.chainLength + 1;
      }
      node.disabled =
          definition.disabled != null ? definition.disabled : base != null && base.disabled;
      definition.components.forEach((type, layers) -> mergeComponent(node, type, layers));
      definition.children.forEach((name, child) -> mergeChild(node, name, child));
      checkLimits(definition, node);
      recursionDepth--;
      return node;
    } catch (ContentException error) {
      throw definition.attributeError(error);
    }
  }

  private void mergeComponent(PrefabNode node, Class<?> type, List<ComponentLayer> layers) {
    if (layers.isEmpty()) {
      node.components.remove(type);
      return;
    }
    List<PrefabComponent> inherited = node.components.get(type);
    PrefabComponent base =
        inherited == null || layers.getFirst().type().isMultiple() ? null : inherited.getFirst();
    List<PrefabComponent> merged =
        layers.stream().map(layer -> new PrefabComponent(layer, base)).toList();
    node.components.put(type, merged);
    createdComponents.addAll(merged);
  }

  private void mergeChild(PrefabNode node, String name, PrefabDefinition child) {
    if (!child.isDropped) {
      PrefabNode resolved = resolveDefinition(child, node.children.get(name));
      node.children.put(name, resolved);
      node.chainLength = Math.max(node.chainLength, resolved.chainLength + 1);
    } else if (node.children.remove(name) == null) {
      throw new SourceLocation(child.line, SceneFormat.CHILDREN)
          .createError(
              "No inherited child has the name "
                  + MessageFormatter.quote(name)
                  + ". "
                  + MessageFormatter.suggestName(name, node.children.keySet(), "Remove the null."));
    }
  }

  private void checkLimits(PrefabDefinition definition, PrefabNode node) {
    checkChainLength(definition, node.chainLength);
    for (PrefabNode child : node.children.values()) {
      node.entityCount += child.entityCount;
      if (node.entityCount > SceneFormat.MAX_PREFAB_ENTITIES) {
        throw new SourceLocation(definition.line, SceneFormat.CHILDREN)
            .createError(
                "A prefab expands to at most "
                    + SceneFormat.MAX_PREFAB_ENTITIES
                    + " entities. Use fewer nested children.");
      }
    }
    memberCount += node.components.size() + node.children.size();
    if (memberCount > SceneFormat.MAX_PREFAB_MEMBERS) {
      throw new SourceLocation(definition.line, null)
          .createError(
              "The prefabs of one file have at most "
                  + SceneFormat.MAX_PREFAB_MEMBERS
                  + " components and children, inherited ones included. Split the file.");
    }
  }

  private static void checkChainLength(PrefabDefinition definition, int chainLength) {
    if (chainLength > SceneFormat.MAX_PREFAB_DEPTH) {
      throw definition.baseLocation.createError(
          "Inheritance and children nest at most "
              + SceneFormat.MAX_PREFAB_DEPTH
              + " levels deep. Flatten the prefabs.");
    }
  }
}
