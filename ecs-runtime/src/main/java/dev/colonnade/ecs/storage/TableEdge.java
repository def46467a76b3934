package dev.colonnade.ecs.storage;

import dev.colonnade.ecs.collection.IntList;
import java.util.ArrayList;
import java.util.List;

/**
 * Moves entities from one archetype table to reserved rows at the end of another. The caller writes
 * the values of the components that they gain.
 */
public final class TableEdge {
  public final Table from;
  public final Table to;

  private final EntityIndex entities;
  private final ColumnMapping keptColumns;
  private final ChangeTicks[] gainedTicks;
  private final boolean isSpawn;
  private final boolean hasTrackedComponents;

  public TableEdge(EntityIndex entities, Table from, Table to) {
    this.entities = entities;
    this.from = from;
    this.to = to;
    this.keptColumns = new ColumnMapping(from, to);
    this.isSpawn = from.id == EntityRecord.NO_TABLE;
    List<ChangeTicks> gained = new ArrayList<>();
    boolean anyTracked = false;
    for (ComponentStorage component : to.components) {
      if (component.isTracked && to.storesValuesOf(component)) {
        anyTracked = true;
        if (!component.isIn(from.id)) {
          gained.add(ChangeTicks.of(component.getColumns(to.id)));
        }
      }
    }
    this.gainedTicks = gained.toArray(new ChangeTicks[0]);
    this.hasTrackedComponents = anyTracked;
  }

  /** Whether the result of moves along both edges depends on their order. */
  public boolean conflictsWith(TableEdge other) {
    return to == other.to
        || to == other.from
        || from == other.to
        || (from == other.from && !isSpawn);
  }

  public void moveEntity(int entity) {
    long record = entities.getRecord(entity);
    int row = to.size;
    if (!isSpawn) {
      from.removeRow(EntityRecord.getRow(record), keptColumns, to, row);
    }
    to.keys[row] = entity;
    entities.setLocation(entity, EntityRecord.toLocation(to.id, row));
    if (EntityRecord.isDespawned(record)) {
      movePendingDespawns(1, row);
    }
    appendRows(1);
  }

  /**
   * Moves {@code count} distinct entities one column at a time, with the same result as {@link
   * #moveEntity} for each in turn.
   *
   * @param scratch temporary storage
   * @param clearedFlags the flags to clear in the entities' records
   */
  public void moveEntities(int[] moved, int offset, int count, IntList scratch, long clearedFlags) {
    if (!isSpawn && isWholeTable(moved, offset, count)) {
      moveAllEntities(clearedFlags);
      return;
    }
    int firstRow = to.size;
    System.arraycopy(moved, offset, to.keys, firstRow, count);
    for (int row = firstRow; from.hasPendingDespawns() && row < firstRow + count; row++) {
      if (EntityRecord.isDespawned(entities.getRecord(to.keys[row]))) {
        movePendingDespawns(1, row);
      }
    }
    if (!isSpawn) {
      int[] rows = scratch.resize(count);
      for (int index = 0; index < count; index++) {
        rows[index] = EntityRecord.getRow(entities.getRecord(moved[offset + index]));
        from.moveKey(from.size - 1 - index, rows[index]);
      }
      keptColumns.moveRows(from, rows, count, to, firstRow);
      from.truncate(from.size - count);
      for (int index = 0; from.columns.hasTicksOrReferences() && index < count; index++) {
        from.columns.markRowsDirty(rows[index], 1);
      }
    }
    entities.setLocations(to.keys, to.id, firstRow, count, clearedFlags);
    appendRows(count);
  }

  private boolean isWholeTable(int[] moved, int offset, int count) {
    if (count != from.size) {
      return false;
    }
    int difference = 0; // Android API 26 has no Arrays.equals for ranges.
    for (int row = 0; row < count; row++) {
      difference |= moved[offset + row] ^ from.keys[row];
    }
    return difference == 0;
  }

  /** Moves every row in order, and clears {@code clearedFlags} in the entities' records. */
  public void moveAllEntities(long clearedFlags) {
    int count = from.size;
    int firstRow = to.size;
    keptColumns.copyRows(from, 0, count, to, firstRow);
    System.arraycopy(from.keys, 0, to.keys, firstRow, count);
    movePendingDespawns(count - from.getLivingCount(), firstRow + count - 1);
    to.inheritCachedHandles(from);
    from.truncate(0);
    entities.setLocations(to.keys, to.id, firstRow, count, clearedFlags);
    appendRows(count);
  }

  /** Creates an entity in each of {@code count} reserved rows. */
  public void spawnEntities(int count) {
    entities.createAll(to.keys, to.id, to.size, count);
    appendRows(count);
  }

  private void movePendingDespawns(int count, int lastRow) {
    from.removePendingDespawns(count);
    to.addPendingDespawns(count, lastRow);
  }

  private void appendRows(int count) {
    int firstRow = to.size;
    to.size = firstRow + count;
    entities.modificationCount.add(count);
    if (entities.countsMoves && !isSpawn) {
      countMovesOfComponentsAbsentFrom(from, to, count);
      countMovesOfComponentsAbsentFrom(to, from, count);
    }
    if (hasTrackedComponents) {
      recordTicks(firstRow, count);
    }
  }

  private static void countMovesOfComponentsAbsentFrom(Table other, Table table, int rowCount) {
    for (ComponentStorage component : table.components) {
      if (!component.isIn(other.id)) {
        component.movedRowCount += rowCount;
      }
    }
  }

  private void recordTicks(int firstRow, int count) {
    for (ChangeTicks ticks : gainedTicks) {
      ticks.recordAdds(firstRow, count);
    }
    to.columns.markRowsDirty(firstRow, count);
  }
}
