package dev.colonnade.ecs.observer;

import dev.colonnade.ecs.AddCause;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.RemoveCause;
import dev.colonnade.ecs.query.Filter;
import dev.colonnade.ecs.spi.CallbackContext;
import dev.colonnade.ecs.spi.Columns;
import dev.colonnade.ecs.spi.ModificationCount;
import dev.colonnade.ecs.spi.Terms;
import dev.colonnade.ecs.storage.ComponentStorage;
import dev.colonnade.ecs.storage.EntityRecord;
import dev.colonnade.ecs.storage.EntityState;
import dev.colonnade.ecs.storage.Storage;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The arguments of the callbacks at one depth of nesting. */
final class CallbackFrame extends CallbackContext {
  /** The entity that the callbacks are about, or NONE for an event without one. */
  int entity;

  /** The link that the change is about, or NONE. */
  int link;

  /** Whether the callbacks run inside the user's call and see queued values, unlike in a flush. */
  boolean seesQueue;

  AddCause addCause = AddCause.ADDED;
  RemoveCause removeCause = RemoveCause.REMOVED;

  private final Storage storage;
  private final EntityState queuedState;
  private @Nullable Observer observer;
  private ComponentStorage[] components = {};

  /** By term. Unused while every term is at {@link #rowLocation}. */
  private long[] termLocations = new long[4];

  private long rowLocation;
  private boolean isInRow;

  CallbackFrame(Storage storage, EntityState queuedState) {
    this.storage = storage;
    this.queuedState = queuedState;
  }

  EntityState getState() {
    return seesQueue ? queuedState : storage;
  }

  /** Returns the observer that was bound last. */
  @Nullable Observer getObserver() {
    return observer;
  }

  /**
   * Locates the terms of {@code next}, with {@code termLink} for a multiple relation. Returns false
   * if a required term has no value.
   */
  boolean bindTerms(Observer next, Filter filter, int termLink) {
    if (observer != next) { // The comparison avoids reference stores, which cost a GC barrier.
      observer = next;
      components = filter.components;
    }
    rowLocation = entity == EntityRecord.NONE ? 0 : storage.entities.getRecord(entity);
    isInRow =
        filter.hasOnlyTableTerms && !(seesQueue && EntityRecord.hasQueuedCommands(rowLocation));
    return isInRow || locateTerms(filter, termLink);
  }

  private boolean locateTerms(Filter filter, int termLink) {
    if (termLocations.length < components.length) {
      termLocations = new long[components.length];
    }
    for (int term = 0; term < components.length; term++) {
      ComponentStorage join = filter.joins[term];
      long location = locateOwn(join != null ? join : components[term], termLink);
      if (join != null && location != EntityRecord.ABSENT) {
        location = locateOnTarget(join.readId(location, filter.getJoinColumn(term)), term);
      }
      if (location == EntityRecord.ABSENT && !filter.hasMode(term, Terms.Mode.MAYBE)) {
        return false;
      }
      termLocations[term] = location;
    }
    return true;
  }

  private long locateOwn(ComponentStorage component, int termLink) {
    return component.isMultiple()
        ? getState().locateLink(termLink, component)
        : getState().locate(entity, component);
  }

  private long locateOnTarget(long targetId, int term) {
    if (!storage.entities.exists(targetId)) {
      return EntityRecord.ABSENT;
    }
    int target = EntityRecord.toIndex(targetId);
    return (storage.getTableId(target) == EntityRecord.NO_TABLE ? queuedState : getState())
        .locate(target, components[term]);
  }

  @Override
  public Entity getEntity() {
    return storage.entities.getHandle(entity);
  }

  @Override
  public @Nullable Columns getColumns(int term) {
    long location = isInRow ? rowLocation : termLocations[term];
    return !isInRow && location == EntityRecord.ABSENT
        ? null
        : components[term].findColumns(EntityRecord.getTableId(location));
  }

  @Override
  public int getRow(int term) {
    return EntityRecord.getRow(isInRow ? rowLocation : termLocations[term]);
  }

  @Override
  public int[] getSlotFields(int term) {
    return Objects.requireNonNull(observer).getFilter().getSlotFields(term);
  }

  @Override
  public ModificationCount getModificationCount() {
    return storage.entities.modificationCount;
  }

  @Override
  public AddCause getAddCause() {
    return addCause;
  }

  @Override
  public RemoveCause getRemoveCause() {
    return removeCause;
  }
}
