package dev.colonnade.ecs.command;

import dev.colonnade.ecs.AddCause;
import dev.colonnade.ecs.ChildOf;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.Prefab;
import dev.colonnade.ecs.PrefabInstance;
import dev.colonnade.ecs.spi.ComponentDefinition;
import dev.colonnade.ecs.spi.ComputedValue;
import dev.colonnade.ecs.storage.ComponentStorage;
import dev.colonnade.ecs.storage.EntityRecord;
import dev.colonnade.ecs.storage.Storage;
import dev.colonnade.ecs.value.PrototypeCopier;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** Spawns a tree of entities from a prefab or as a copy: all of it or, on an exception, none. */
public final class TreeSpawner {
  private final Storage storage;
  private final Signatures signatures;
  private final GroupSpawner groups;
  private final EntityReader reader;
  private final ValuePreparer preparer;
  private final PrototypeCopier copier;

  /** Weak on both sides, as a template holds the values of a prefab that may be unreachable. */
  private final Map<Prefab<?>, WeakReference<PrefabTemplate>> templates = new WeakHashMap<>();

  TreeSpawner(
      Storage storage,
      Signatures signatures,
      GroupSpawner groups,
      EntityReader reader,
      ValuePreparer preparer,
      PrototypeCopier copier) {
    this.storage = storage;
    this.signatures = signatures;
    this.groups = groups;
    this.reader = reader;
    this.preparer = preparer;
    this.copier = copier;
  }

  public <K> PrefabInstance<K> spawnPrefab(Prefab<K> prefab, Record[] overrides) {
    try (GroupSpawner.Group group = groups.openGroup(AddCause.SPAWNED, 4)) {
      PrefabTemplate template = getTemplate(prefab);
      Entity[] entities = new Entity[template.parents.length];
      for (int position = 0; position < entities.length; position++) {
        entities[position] = group.reserveEntity();
      }
      for (int position = 0; position < entities.length; position++) {
        ComponentLayers layers = mergeLayers(template, entities, position);
        if (position == 0) {
          layers.putValues(overrides);
        } else {
          layers.put(storage.childOf, new ChildOf(entities[template.parents[position]]));
        }
        group.putValues(entities[position], layers.getSignature(), layers.getValues());
      }
      group.commit();
      return new SpawnedPrefab<>(prefab, entities, template.firstChildren, 0);
    }
  }

  private PrefabTemplate getTemplate(Prefab<?> prefab) {
    WeakReference<PrefabTemplate> reference = templates.get(prefab);
    PrefabTemplate template = reference == null ? null : reference.get();
    if (template == null) {
      template = new PrefabTemplate(prefab, signatures, storage);
      templates.put(prefab, new WeakReference<>(template));
    }
    return template;
  }

  @SuppressWarnings("IfChainToSwitch") // A pattern switch links to a class that Android lacks.
  private ComponentLayers mergeLayers(PrefabTemplate template, Entity[] entities, int position) {
    List<Object> layers = template.layers.get(position);
    ComponentLayers merged = ((ComponentLayers) layers.get(0)).copyForEntity(copier);
    for (int index = 1; index < layers.size(); index++) {
      if (layers.get(index) instanceof ComponentLayers fixed) {
        merged.putAll(fixed.copyForEntity(copier));
      } else if (layers.get(index) instanceof ComputedValue computed) {
        Record value =
            computed.factory().apply(new PrefabSpawnContext(template, entities, position));
        if (value != null) {
          merged.put(
              storage.components.get(computed.component()), copyValue(computed.component(), value));
        }
      } else if (layers.get(index) instanceof PrefabInstance.Edit<?> edit) {
        applyEdit(merged, edit);
      } else {
        merged.putValues(new Record[] {(Record) ((Supplier<?>) layers.get(index)).get()});
      }
    }
    return merged;
  }

  private <R> void applyEdit(ComponentLayers layers, PrefabInstance.Edit<R> edit) {
    ComponentDefinition<?, R> definition = (ComponentDefinition<?, R>) edit.type();
    ComponentStorage component = storage.components.get(definition);
    if (component.isMultiple()) {
      throw new IllegalArgumentException(
          "A prefab cannot override a field of "
              + definition
              + ", which is a multiple relation. Pass the whole link to with(values).");
    }
    layers.put(
        component,
        preparer.createEditedValue(
            component, definition, layers.findValue(component), edit.action()));
  }

  /** Returns one entity's copy of a prefab's value. */
  public Record copyValue(ComponentDefinition<?, ?> component, Record value) {
    return copier.copy(component, value);
  }

  /** Copies a living entity and its descendants, and returns the copy of the entity. */
  public Entity copyTree(long id) {
    if (!storage.entities.isAlive(id)) {
      throw EntityRecord.createDespawnedException(id, "copy");
    }
    try (GroupSpawner.Group group = groups.openGroup(AddCause.SPAWNED, 4)) {
      int root = EntityRecord.toIndex(id);
      Map<Entity, Entity> copies = new LinkedHashMap<>();
      for (int entity = root;
          entity != EntityRecord.NONE;
          entity = storage.hierarchy.getNextInTree(entity, root)) {
        copies.put(storage.entities.getHandle(entity), group.reserveEntity());
      }
      UnaryOperator<Entity> mapEntity = entity -> copies.getOrDefault(entity, entity);
      copies.forEach((original, copy) ->
          group.putComponents(copy, Signature.Mode.COPY, copyValues(original.id(), mapEntity)));
      Entity rootCopy = mapEntity.apply(storage.entities.getHandle(root));
      group.commit(); // Its callbacks may despawn the original.
      return rootCopy;
    }
  }

  private Record[] copyValues(long id, UnaryOperator<Entity> mapEntity) {
    List<Record> values = new ArrayList<>();
    for (ComponentStorage component : reader.listComponents(EntityRecord.toIndex(id))) {
      for (Record value : reader.readAll(component, id)) {
        values.add(copier.copy(component.definition, value, mapEntity));
      }
    }
    return values.toArray(new Record[0]);
  }
}
