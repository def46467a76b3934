package dev.colonnade.ecs.command;

import dev.colonnade.ecs.scope.Scope;
import dev.colonnade.ecs.storage.ComponentStorage;
import dev.colonnade.ecs.storage.EntityIndex;
import dev.colonnade.ecs.storage.EntityRecord;
import dev.colonnade.ecs.storage.LinkTable;
import dev.colonnade.ecs.storage.Storage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Finds an entity's values as calls on it see them: with every earlier call counted, queued or not.
 * The callbacks that the flush runs for an entity can also read values that a later command takes
 * away: after {@code set(health); remove(Health.class)} in one scope, the add callback still gets
 * the health. What those callbacks change themselves shows as usual.
 */
public final class EntityReader {
  private static final int NONE = EntityRecord.NONE;
  private static final long ABSENT = EntityRecord.ABSENT;

  private final Storage storage;
  private final EntityIndex entities;
  private final CommandBuffer buffer;
  private final Scope scope;
  private final List<ComponentStorage> changedByCallbacks = new ArrayList<>();

  private int callbackEntity = NONE;

  /** Whether the callbacks are remove callbacks, to which the row shows even if it is replaced. */
  private boolean isInRemoveCallback;

  private boolean isInDespawnCallback;

  /** The commands below this one were queued before the callbacks, or are examined already. */
  private int examinedCommandCount;

  EntityReader(Storage storage, CommandBuffer buffer, Scope scope) {
    this.storage = storage;
    this.entities = storage.entities;
    this.buffer = buffer;
    this.scope = scope;
  }

  /** Returns the location of a value. Throws if the entity or the component is gone. */
  public long locate(ComponentStorage component, long id) {
    return require(component, id, "read");
  }

  /** As {@link #locate}, and throws unless the world may be changed. */
  public long locateForWrite(ComponentStorage component, long id) {
    if (!scope.isMutable() && (scope.isParallel() || entities.exists(id))) {
      throw scope.createImmutableException(
          "write " + component + " of " + EntityRecord.describe(id));
    }
    return require(component, id, "write");
  }

  private long require(ComponentStorage component, long id, String verb) {
    long location = search(component, id, verb, true);
    if (location == ABSENT) {
      throw createMissingException(component, id, verb);
    }
    return location;
  }

  /** As {@link #locate}, but returns {@link EntityRecord#ABSENT} if the component is absent. */
  public long find(ComponentStorage component, long id) {
    return search(component, id, "read", false);
  }

  private long search(ComponentStorage component, long id, String verb, boolean isRequired) {
    if (component.isMultiple()) {
      throw createAmbiguityException(component, verb);
    }
    boolean isSettled = EntityRecord.isSettled(entities.findRecord(id), id);
    if (!isSettled || !component.isReadable()) {
      requireReadable(component, id, verb);
    }
    return isSettled
        ? storage.locate(EntityRecord.toIndex(id), component)
        : searchQueued(EntityRecord.toIndex(id), component, isRequired);
  }

  /** Throws if the entity is gone, or a parallel system writes the component on another thread. */
  public void requireReadable(ComponentStorage component, long id, String verb) {
    if (!entities.exists(id)) {
      throw EntityRecord.createDespawnedException(id, verb + " " + component);
    }
    if (!component.isReadable()
        && scope.isParallel()
        && !scope.getParallelSection().isOwnEntity(EntityRecord.toIndex(id))) {
      throw scope
          .getParallelSection()
          .createReadException(component + " of " + EntityRecord.describe(id));
    }
  }

  public boolean has(ComponentStorage component, long id) {
    int entity = EntityRecord.toIndex(id);
    if (EntityRecord.isSettled(entities.findRecord(id), id)) {
      return storage.locate(entity, component) != ABSENT;
    }
    return entities.exists(id) && searchQueued(entity, component, false) != ABSENT;
  }

  private long searchQueued(int entity, ComponentStorage component, boolean isRequired) {
    long inRow =
        entity == callbackEntity && !isChangedByCallbacks(component)
            ? storage.locate(entity, component)
            : ABSENT;
    if (inRow != ABSENT && isInRemoveCallback) {
      return inRow;
    }
    long latest = buffer.locate(entity, component);
    return latest == ABSENT && isRequired ? inRow : latest;
  }

  /** Returns the link of {@code relation} from an existing entity to {@code targetId}, or NONE. */
  int findLink(long id, ComponentStorage relation, long targetId) {
    if (!entities.exists(targetId)) {
      return NONE;
    }
    int source = EntityRecord.toIndex(id);
    if (relation.isMultiple()) {
      return relation.getLinkTable().findLink(source, EntityRecord.toIndex(targetId));
    }
    long location = buffer.locate(source, relation);
    return pointsAt(relation, location, targetId) ? source : NONE;
  }

  private static boolean pointsAt(ComponentStorage relation, long location, long targetId) {
    return location != ABSENT
        && relation.readId(location, relation.getRelationIndex().options.column()) == targetId;
  }

  /** Returns the location of the value of one link of an existing entity, or ABSENT. */
  public long findLinkValue(ComponentStorage relation, long id, long targetId) {
    int source = EntityRecord.toIndex(id);
    if (!relation.isMultiple()) {
      long location = searchQueued(source, relation, false);
      return pointsAt(relation, location, targetId) ? location : ABSENT;
    }
    int link = findLink(id, relation, targetId);
    if (link != NONE || !isRemoving(source)) {
      return link == NONE ? ABSENT : buffer.locateLink(link, relation);
    }
    LinkTable links = relation.getLinkTable();
    if (entities.exists(targetId) && !links.hasRemovedLinks(source)) {
      return ABSENT;
    }
    for (link = links.getFirstLink(source); link != NONE; link = links.getNextLink(link)) {
      if (pointsAt(relation, links.values.locate(link), targetId)) {
        return links.values.locate(link);
      }
    }
    return ABSENT;
  }

  /** Returns a copy of each value of {@code component}: one for each link, or at most one. */
  public List<Record> readAll(ComponentStorage component, long id) {
    requireReadable(component, id, "read");
    int entity = EntityRecord.toIndex(id);
    LinkTable links = component.linkTable;
    if (links == null) {
      long location = find(component, id);
      return location == ABSENT ? List.of() : List.of(component.read(location));
    }
    List<Record> values = new ArrayList<>();
    for (int link = links.getFirstLink(entity); link != NONE; link = links.getNextLink(link)) {
      long location =
          isRemoving(entity)
              ? links.values.locate(link)
              : links.isLive(link) ? buffer.locateLink(link, component) : ABSENT;
      if (location != ABSENT) {
        values.add(component.read(location));
      }
    }
    return values;
  }

  /** Returns the table of an existing entity. */
  int getTableId(int entity) {
    return buffer.getTableId(entity);
  }

  /** Returns the components of an existing entity. */
  public List<ComponentStorage> listComponents(int entity) {
    List<ComponentStorage> components =
        new ArrayList<>(Arrays.asList(storage.tables.get(buffer.getTableId(entity)).components));
    for (ComponentStorage component : storage.components.getExternal()) {
      if (component.isSparse() && buffer.locate(entity, component) != ABSENT) {
        components.add(component);
      }
    }
    return components;
  }

  public IllegalStateException createMissingException(Object component, long id, String verb) {
    if (!entities.exists(id)) {
      return EntityRecord.createDespawnedException(id, verb + " " + component);
    }
    return new IllegalStateException(
        "Cannot "
            + verb
            + " "
            + component
            + ": "
            + EntityRecord.describe(id)
            + " does not have it. Check has("
            + component
            + ".class) first, use find, or add it.");
  }

  public static IllegalArgumentException createAmbiguityException(Object relation, String verb) {
    return new IllegalArgumentException(
        "Cannot "
            + verb
            + " "
            + relation
            + " without a target, because it is a multiple relation. Use getAll("
            + relation
            + ".class), or find("
            + relation
            + ".class, target).");
  }

  /** Makes {@code entity} the entity of the callbacks that follow. */
  void beginCallbacks(int entity, boolean isRemoving, boolean isDestroyed) {
    callbackEntity = entity;
    isInRemoveCallback = isRemoving;
    isInDespawnCallback = isDestroyed;
    entities.showPendingDespawns(isRemoving);
    forgetCallbackChanges();
  }

  /** Makes the callback entity's row show again, whatever the callbacks so far have queued. */
  void forgetCallbackChanges() {
    examinedCommandCount = buffer.size();
    if (!changedByCallbacks.isEmpty()) {
      changedByCallbacks.clear();
    }
  }

  void endCallbacks() {
    callbackEntity = NONE;
    entities.showPendingDespawns(false);
  }

  /** Whether remove callbacks are running for {@code entity}. */
  boolean isRemoving(int entity) {
    return entity == callbackEntity && isInRemoveCallback;
  }

  /** Whether the remove callbacks for the despawn of {@code entity} are running. */
  boolean isBeingDestroyed(int entity) {
    return entity == callbackEntity && isInDespawnCallback;
  }

  /** Notes a change that queues no command. */
  void noteOverwrite(int entity, ComponentStorage component) {
    if (entity == callbackEntity && !changedByCallbacks.contains(component)) {
      changedByCallbacks.add(component);
    }
  }

  private boolean isChangedByCallbacks(ComponentStorage component) {
    for (; examinedCommandCount < buffer.size(); examinedCommandCount++) {
      int command = examinedCommandCount;
      if (buffer.getEntity(command) == callbackEntity && !buffer.isDespawn(command)) {
        for (ComponentStorage touched : buffer.getTransition(command).touched) {
          noteOverwrite(callbackEntity, touched);
        }
      }
    }
    return changedByCallbacks.contains(component);
  }
}
