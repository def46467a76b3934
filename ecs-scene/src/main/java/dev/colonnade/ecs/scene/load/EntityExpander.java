package dev.colonnade.ecs.scene.load;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.scene.json.JsonInput;
import dev.colonnade.ecs.scene.json.SceneFormat;
import dev.colonnade.ecs.scene.json.SourceLocation;
import dev.colonnade.ecs.scene.prefab.ComponentLayer;
import dev.colonnade.ecs.scene.prefab.PrefabComponent;
import dev.colonnade.ecs.scene.prefab.PrefabNode;
import dev.colonnade.ecs.scene.prefab.PrefabResolver;
import dev.colonnade.ecs.scene.prefab.PrefabScope;
import dev.colonnade.ecs.scene.prefab.PrefabSet;
import dev.colonnade.ecs.scene.value.SavedType;
import dev.colonnade.ecs.scene.value.SavedTypeRegistry;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Merges each deferred entity with its prefab, and adds the prefab's descendants to the scene. */
final class EntityExpander {
  private final ParsedScene scene;
  private final SceneInput in;
  private final Map<Class<?>, SavedType> typesByClass = new HashMap<>();

  EntityExpander(ParsedScene scene, SceneInput in, SavedTypeRegistry registry) {
    this.scene = scene;
    this.in = in;
    registry.getTypes().forEach(type -> typesByClass.put(type.definition.type(), type));
  }

  /** Returns all entities in spawn order: a prefab's descendants directly follow their root. */
  List<ParsedEntity> expandEntities(PrefabResolver resolver) {
    if (scene.deferredEntities.isEmpty()) {
      return scene.entities;
    }
    List<PrefabNode> nodes = resolveNodes(resolver);
    List<ParsedEntity> spawnOrder = new ArrayList<>();
    int nextDeferred = 0;
    for (ParsedEntity entity : List.copyOf(scene.entities)) {
      spawnOrder.add(entity);
      if (nextDeferred < nodes.size()
          && scene.deferredEntities.get(nextDeferred).entity().number == entity.number) {
        int firstDescendant = scene.entities.size();
        new Instance(entity, nodes.get(nextDeferred), null)
            .setComponents(scene.deferredEntities.get(nextDeferred++));
        spawnOrder.addAll(scene.entities.subList(firstDescendant, scene.entities.size()));
      }
    }
    scene
        .relations
        .values()
        .forEach(
            usage -> usage.links().sort(Comparator.comparingInt(ParsedScene.Link::sourceNumber)));
    return spawnOrder;
  }

  /** Checks the limit before any descendant is created. */
  private List<PrefabNode> resolveNodes(PrefabResolver resolver) {
    List<PrefabNode> nodes = new ArrayList<>();
    int descendantCount = 0;
    for (DeferredEntity deferred : scene.deferredEntities) {
      scene.currentNumber = deferred.entity().number;
      nodes.add(resolver.resolveEntity(deferred.definition()));
      descendantCount += nodes.getLast().getDescendantCount();
      if (descendantCount > SceneFormat.MAX_EXPANDED_ENTITIES) {
        throw new SourceLocation(deferred.entity().line, SceneFormat.PREFAB)
            .createError(
                "Prefabs add at most "
                    + SceneFormat.MAX_EXPANDED_ENTITIES
                    + " children to the entities of one file. Split the file.");
      }
    }
    return nodes;
  }

  /** One entity of an expanded prefab. Its constructor reserves all its descendants. */
  private final class Instance implements PrefabScope {
    private final ParsedEntity entity;
    private final PrefabNode node;
    private final @Nullable Instance parent;
    private final Map<String, Instance> children = new LinkedHashMap<>();

    Instance(ParsedEntity entity, PrefabNode node, @Nullable Instance parent) {
      this.entity = entity;
      this.node = node;
      this.parent = parent;
      node.children.forEach((name, childNode) -> {
        ParsedEntity child = in.getOrReserveEntity(null);
        scene.entities.add(child);
        child.number = scene.entities.size();
        child.line = entity.line;
        child.parent = entity;
        child.childName = name;
        children.put(name, new Instance(child, childNode, this));
      });
    }

    /** {@code overrides} is null for a descendant. */
    void setComponents(@Nullable DeferredEntity overrides) {
      scene.currentNumber = entity.number;
      List<DeferredEntity.Value> values = mergeValues(overrides);
      values.forEach(
          value -> scene.addUsage(value.type(), value.line() != 0 ? value.line() : entity.line));
      entity.hasPrefabValues = !node.components.isEmpty();
      entity.setComponents(
          values.stream().map(DeferredEntity.Value::type).toArray(SavedType[]::new),
          values.stream().map(DeferredEntity.Value::parsed).toArray(),
          (overrides != null && overrides.disabled() != null)
              ? overrides.disabled()
              : node.isDisabled());
      children.values().forEach(child -> child.setComponents(null));
    }

    /** Returns the values sorted by key, with the links of one relation in order. */
    private List<DeferredEntity.Value> mergeValues(@Nullable DeferredEntity overrides) {
      Map<Class<?>, List<PrefabComponent>> inherited = new LinkedHashMap<>(node.components);
      List<DeferredEntity.Value> values = new ArrayList<>();
      if (overrides != null) {
        overrides.droppedTypes().forEach(type -> inherited.remove(type.definition.type()));
        for (DeferredEntity.Value value : overrides.values()) {
          Object parsed = in.resolveValue(value.type(), value.parsed());
          List<PrefabComponent> base = inherited.remove(value.type().definition.type());
          if (base != null && !value.type().isMultiple()) {
            parsed = SavedType.mergeFields(base.getFirst().readValue(this), parsed);
          }
          values.add(new DeferredEntity.Value(value.type(), parsed, value.line()));
        }
      }
      inherited.forEach((type, components) -> {
        for (PrefabComponent component : components) {
          Object parsed = component.readValue(this);
          if (!component.isDanglingLink(parsed)) {
            values.add(
                new DeferredEntity.Value(
                    Objects.requireNonNull(typesByClass.get(type)), parsed, 0));
          }
        }
      });
      values.sort(Comparator.comparingInt(value -> value.type().index));
      return values;
    }

    @Override
    public PrefabSet getPrefabs() {
      return scene.prefabs;
    }

    @Override
    public @Nullable Entity findRelative(int ancestorCount, List<String> path) {
      Instance current = this;
      for (int level = 0; level < ancestorCount; level++) {
        current = Objects.requireNonNull(current.parent);
      }
      for (String name : path) {
        current = current.children.get(name);
        if (current == null) {
          return null;
        }
      }
      return current.entity.entity;
    }

    @Override
    public JsonInput openInput(ComponentLayer layer) {
      return layer.isInEntity() ? in.openValue(layer.json()) : PrefabScope.super.openInput(layer);
    }
  }
}
