package dev.colonnade.ecs.world;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.command.EntityCommands;
import dev.colonnade.ecs.command.EntityReader;
import dev.colonnade.ecs.command.EntityVisitor;
import dev.colonnade.ecs.scope.Scope;
import dev.colonnade.ecs.storage.ComponentRegistry;
import dev.colonnade.ecs.storage.ComponentStorage;
import dev.colonnade.ecs.storage.EntityIndex;
import dev.colonnade.ecs.storage.EntityRecord;
import dev.colonnade.ecs.storage.Storage;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** The calls on one entity that concern its links, its sources and its tree. */
final class RelationAccess {
  private final Storage storage;
  private final EntityIndex entities;
  private final Scope scope;
  private final EntityReader reader;
  private final EntityVisitor visitor;
  private final EntityCommands commands;
  private final ComponentAccess access;

  RelationAccess(
      Storage storage,
      Scope scope,
      EntityReader reader,
      EntityVisitor visitor,
      EntityCommands commands,
      ComponentAccess access) {
    this.storage = storage;
    this.entities = storage.entities;
    this.scope = scope;
    this.reader = reader;
    this.visitor = visitor;
    this.commands = commands;
    this.access = access;
  }

  /** Returns null if the relation is not registered. Throws if {@code type} is no relation. */
  @Nullable ComponentStorage findRelation(Class<?> type) {
    ComponentStorage component = storage.components.find(Objects.requireNonNull(type, "relation"));
    if ((component != null ? component.definition : ComponentRegistry.getDefinition(type))
            .getRelation()
        == null) {
      throw new IllegalArgumentException(
          type.getSimpleName()
              + " is not a relation, so it has no sources or links. Declare it with @Relation.");
    }
    return component;
  }

  private long toTargetId(Entity target) {
    return entities.toId(Objects.requireNonNull(target, "target"));
  }

  @Nullable Record findLink(long id, Class<?> type, Entity target) {
    ComponentStorage relation = findRelation(type);
    long targetId = toTargetId(target);
    if (relation == null) {
      access.requireExists(id, "read " + type.getSimpleName());
      return null;
    }
    reader.requireReadable(relation, id, "read");
    long location = reader.findLinkValue(relation, id, targetId);
    return location == EntityRecord.ABSENT ? null : relation.read(location);
  }

  boolean hasLink(long id, Class<?> type, Entity target) {
    ComponentStorage relation = findRelation(type);
    long targetId = toTargetId(target);
    return relation != null
        && entities.exists(id)
        && reader.findLinkValue(relation, id, targetId) != EntityRecord.ABSENT;
  }

  void removeLink(long id, Class<?> type, Entity target) {
    ComponentStorage relation = findRelation(type);
    long targetId = toTargetId(target);
    if (relation != null) {
      commands.removeLink(id, relation, targetId);
    }
  }

  List<Entity> listSources(long id, Class<?> type) {
    ComponentStorage relation = findRelation(type);
    access.requireExists(id, "list sources");
    return relation == null ? List.of() : visitor.listSources(relation, EntityRecord.toIndex(id));
  }

  void visitSources(long id, Class<?> type, Consumer<? super Entity> action) {
    ComponentStorage relation = findRelation(type);
    access.requireExists(id, "visit sources");
    if (relation != null) {
      visitor.visitSources(relation, EntityRecord.toIndex(id), action);
    }
  }

  int countSources(long id, Class<?> type) {
    ComponentStorage relation = findRelation(type);
    access.requireExists(id, "count sources");
    return relation == null ? 0 : visitor.countSources(relation, EntityRecord.toIndex(id));
  }

  @Nullable Entity findParent(long id) {
    long location = reader.find(storage.childOf, id);
    return location == EntityRecord.ABSENT
        ? null
        : entities.findEntity(storage.childOf.readId(location, 0));
  }

  void setChildIndex(long id, int index) {
    scope.requireMutable("set a child index");
    if (!entities.isAlive(id)) {
      throw EntityRecord.createDespawnedException(id, "set a child index");
    }
    int parent = storage.hierarchy.getTarget(EntityRecord.toIndex(id));
    if (parent == EntityRecord.NONE) {
      throw new IllegalStateException(
          "Cannot set the child index of "
              + EntityRecord.describe(id)
              + ": it has no parent. Set ChildOf first.");
    }
    int childCount = storage.hierarchy.getLinkCount(parent);
    if (index < 0 || index >= childCount) {
      throw new IllegalArgumentException(
          "Cannot set the child index of "
              + EntityRecord.describe(id)
              + " to "
              + index
              + ": its parent has "
              + childCount
              + " children. Use an index from 0 to "
              + (childCount - 1)
              + ".");
    }
    storage.hierarchy.moveLink(EntityRecord.toIndex(id), index);
  }

  /** Applies a change to an entity and its descendants, parents first, in one scope. */
  void changeTree(long id, String operation, LongConsumer change) {
    access.requireExists(id, operation);
    int root = EntityRecord.toIndex(id);
    scope.run(() -> {
      for (int entity = root;
          entity != EntityRecord.NONE;
          entity = storage.hierarchy.getNextInTree(entity, root)) {
        change.accept(entities.getId(entity));
      }
    });
  }
}
