package dev.colonnade.ecs.command;

import dev.colonnade.ecs.storage.ComponentRegistry;
import dev.colonnade.ecs.storage.ComponentStorage;
import dev.colonnade.ecs.storage.EntityIndex;
import dev.colonnade.ecs.storage.EntityRecord;
import dev.colonnade.ecs.storage.LinkTable;
import dev.colonnade.ecs.storage.RelationIndex;
import dev.colonnade.ecs.storage.Storage;
import dev.colonnade.ecs.storage.ValueIndex;
import org.jspecify.annotations.Nullable;

/** Keeps relation indexes and value indexes in step with calls, and enforces their rules. */
final class IndexUpdater {
  private static final int NONE = EntityRecord.NONE;

  private final EntityIndex entities;
  private final ComponentRegistry components;

  IndexUpdater(Storage storage) {
    this.entities = storage.entities;
    this.components = storage.components;
  }

  /**
   * Throws if {@code value} would break a rule of its relation or of a unique field. In a group, a
   * target may be reserved, and the group checks unique fields itself.
   *
   * @param id the entity, or zero for a spawn
   * @param value null for a default that is not created yet
   */
  void validate(long id, ComponentStorage component, @Nullable Record value, boolean isInGroup) {
    if (component.relationIndex != null) {
      long targetId = value == null ? 0 : entities.toId(component.getTarget(value));
      validateLink(id, component, targetId, isInGroup);
    }
    for (ValueIndex index : component.valueIndexes) {
      if (value != null && !isInGroup && index.options.unique()) {
        validateUnique(id, index, value);
      }
    }
  }

  private void validateLink(long id, ComponentStorage relation, long targetId, boolean isInGroup) {
    if (!entities.isAlive(targetId) && !(isInGroup && entities.isReserved(targetId))) {
      throw createRejection(
          relation,
          id,
          "its target "
              + (targetId == 0 ? "is null" : EntityRecord.describe(targetId) + " was despawned")
              + ". Call set with a living target, or remove the relation.");
    }
    RelationIndex index = relation.getRelationIndex();
    if (id != 0
        && index.options.acyclic()
        && index.wouldCloseCycle(EntityRecord.toIndex(id), EntityRecord.toIndex(targetId))) {
      throw createRejection(
          relation,
          id,
          "linking it to "
              + EntityRecord.describe(targetId)
              + " would make a cycle, with the entity as its own ancestor. Unlink the target from"
              + " it first.");
    }
  }

  /** Throws if another living entity has the key of {@code value}. */
  void validateUnique(long id, ValueIndex index, Record value) {
    int holder = index.findFirstWithKeyOf(value);
    if (holder != NONE && entities.getId(holder) != id) {
      throw createDuplicateException(id, index, value, entities.getId(holder));
    }
  }

  static IllegalArgumentException createDuplicateException(
      long id, ValueIndex index, Record value, long holderId) {
    return createRejection(
        index + " to " + index.getKey(value),
        id,
        "the field is unique, and "
            + EntityRecord.describe(holderId)
            + " has that value. Use another value, or change that entity first.");
  }

  private static IllegalArgumentException createRejection(Object what, long id, String reason) {
    return new IllegalArgumentException(
        "Cannot set "
            + what
            + " on "
            + (id == 0 ? "a new entity" : EntityRecord.describe(id))
            + ": "
            + reason);
  }

  /** Indexes the validated values of a call. A despawned entity is in no index. */
  void putValues(
      int entity,
      TransitionInputs inputs,
      @Nullable Record single,
      @Nullable Record @Nullable [] values) {
    if (inputs.indexed.length == 0 || EntityRecord.isDespawned(entities.getRecord(entity))) {
      return;
    }
    for (int input : inputs.indexed) {
      ComponentStorage component = inputs.components[input];
      Record value = TransitionInputs.getValue(single, values, input);
      if (component.relationIndex != null) {
        addLink(entity, component, value);
      }
      for (ValueIndex index : component.valueIndexes) {
        index.put(entity, value);
      }
    }
  }

  /** Links {@code source} to the target of {@code value}, and returns the link. */
  int addLink(int source, ComponentStorage relation, Record value) {
    int target = EntityRecord.toIndex(entities.toId(relation.getTarget(value)));
    LinkTable links = relation.linkTable;
    int link = links == null ? source : links.findOrCreateLink(source, target);
    relation.getRelationIndex().addLink(link, target);
    return link;
  }

  void removeValue(int entity, ComponentStorage component) {
    if (component.relationIndex != null) {
      component.relationIndex.removeLinksFrom(entity);
    }
    for (ValueIndex index : component.valueIndexes) {
      index.remove(entity);
    }
  }

  /** Removes an entity's own links and keys from every index. */
  void removeEntity(int entity) {
    for (ComponentStorage relation : components.getRelations()) {
      relation.getRelationIndex().removeLinksFrom(entity);
    }
    for (ComponentStorage component : components.getValueIndexed()) {
      removeValue(entity, component);
    }
  }

  /** Returns the first relation, by class name, that points at {@code target}, or null. */
  @Nullable ComponentStorage findRelationTo(int target) {
    for (ComponentStorage relation : components.getRelations()) {
      if (relation.getRelationIndex().getFirstLink(target) != NONE) {
        return relation;
      }
    }
    return null;
  }

  /** Whether any entity can be in an index. */
  boolean hasEntries() {
    for (ComponentStorage relation : components.getRelations()) {
      if (!relation.getRelationIndex().isEmpty()) {
        return true;
      }
    }
    return components.getValueIndexed().length != 0;
  }
}
