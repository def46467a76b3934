package dev.colonnade.ecs.query;

import dev.colonnade.ecs.spi.Columns;
import dev.colonnade.ecs.spi.Rows;
import dev.colonnade.ecs.storage.ComponentStorage;
import dev.colonnade.ecs.storage.EntityIndex;
import dev.colonnade.ecs.storage.EntityRecord;
import dev.colonnade.ecs.storage.EntityState;
import dev.colonnade.ecs.storage.Storage;
import dev.colonnade.ecs.storage.Table;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finds a component of the entity that a field of the row refers to. */
final class JoinLocator extends ComponentLocator {
  /** Finds the component that holds the reference. */
  final OwnTermLocator joinLocator;

  private final Storage storage;
  private final EntityIndex entities;
  private final EntityState queuedState;
  private final ComponentStorage join;
  private final int joinColumn;
  private final boolean isSparse;

  /** The references by row, if the current table stores them. */
  private long @Nullable [] targetIds;

  JoinLocator(Storage storage, EntityState queuedState, Filter filter, int term) {
    super(filter.components[term]);
    this.storage = storage;
    this.entities = storage.entities;
    this.queuedState = queuedState;
    this.join = Objects.requireNonNull(filter.joins[term]);
    this.joinColumn = filter.getJoinColumn(term);
    this.joinLocator = new OwnTermLocator(join);
    this.isSparse = component.isSparse();
  }

  @Override
  public void enterTable(Rows rows) {
    Columns columns = join.isMultiple() ? null : join.findColumns(((Table) rows).id);
    joinLocator.enterTable(rows);
    targetIds = columns == null ? null : (long[]) Columns.getArray(columns, joinColumn);
  }

  @Override
  public long locateCandidate(int row, int link) {
    long[] ids = targetIds;
    long id = ids != null ? ids[row] : readTargetId(row, link);
    long record = entities.findRecord(id);
    return EntityRecord.isSettled(record, id) && !isSparse
        ? EntityRecord.getLocation(record)
        : locateOutsideRow(id, record);
  }

  private long locateOutsideRow(long id, long record) {
    if (!entities.isAlive(id)) {
      return EntityRecord.ABSENT;
    }
    // A target whose spawn is still queued has no row, so its values come from the queue.
    return EntityRecord.getTableId(record) == EntityRecord.NO_TABLE
        ? queuedState.locate(EntityRecord.toIndex(id), component)
        : storage.locate(EntityRecord.toIndex(id), component);
  }

  private long readTargetId(int row, int link) {
    long location = joinLocator.locate(row, link);
    return location == EntityRecord.ABSENT ? 0 : join.readId(location, joinColumn);
  }
}
