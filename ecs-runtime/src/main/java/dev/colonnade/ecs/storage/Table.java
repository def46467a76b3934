package dev.colonnade.ecs.storage;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.collection.ColumnArrays;
import dev.colonnade.ecs.spi.Columns;
import dev.colonnade.ecs.spi.ComponentDefinition;
import dev.colonnade.ecs.spi.ComponentSpec;
import dev.colonnade.ecs.spi.Rows;
import dev.colonnade.ecs.spi.TableView;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Rows of one set of components, with one array for each field. */
public final class Table extends Rows implements TableView {
  /** What the rows of a table are. */
  public enum Kind {
    /** The entities that have exactly these table components. Queries match such tables. */
    ARCHETYPE,
    /** The entities that have one sparse component. */
    SPARSE,
    /** The links of one multiple relation. */
    LINKS,
    /** Values that are not applied to an entity yet. */
    STAGING
  }

  // Capacities that grow from these values put neighbouring float arrays an odd number of cache
  // lines apart, so that they are aligned alike and the cells of a row use different cache sets.
  private static final int MIN_CAPACITY = 12;
  private static final int CAPACITY_OFFSET = 20;

  public final int id;
  public final Kind kind;

  /** In the order of their ids. */
  public final ComponentStorage[] components;

  final TableColumns columns;

  /** By row, the entity index, or the link in a table of links. */
  int[] keys = {};

  int size;

  /** Whether {@link Tables#getActive} lists it. */
  boolean isActive;

  private final Tables tables;
  private final EntityIndex entities;
  private final ColumnMapping discardAll;
  private final boolean hasTicksOrReferences;

  /** The capacity, but zero for an inactive archetype table, so that one test covers both. */
  private int rowLimit;

  /** The entities in all rows below this one have cached handles. */
  private int cachedHandleCount;

  private long removedRowCount;
  private int pendingDespawnCount;

  /** No later row has a pending despawn, so a loop that despawns its own row tests no other. */
  private int lastPendingDespawnRow = -1;

  Table(int id, Kind kind, ComponentStorage[] components, Tables tables) {
    this.id = id;
    this.kind = kind;
    this.components = components;
    this.tables = tables;
    this.entities = tables.entities;
    this.columns = new TableColumns(this, entities, tables.clock);
    this.discardAll = new ColumnMapping(this, null);
    this.hasTicksOrReferences = columns.hasTicksOrReferences();
  }

  /** False for a multiple relation in a table of entities, where it is only a tag. */
  public boolean storesValuesOf(ComponentStorage component) {
    ComponentSpec.Relation relation = component.definition.getRelation();
    return kind == Kind.LINKS || kind == Kind.STAGING || relation == null || !relation.multiple();
  }

  @Override
  public int size() {
    return size;
  }

  public int getKey(int row) {
    return keys[row];
  }

  @Override
  public int[] getKeys() {
    return keys;
  }

  /** Returns the location of the first row after the end. */
  public long getEndLocation() {
    return EntityRecord.toLocation(id, size);
  }

  /** Returns a number that grows whenever a row is added or removed. */
  public long getVersion() {
    return removedRowCount * 2 + size;
  }

  public int getLivingCount() {
    return size - pendingDespawnCount;
  }

  /** Whether no entity in it is despawned or has a queued command. Linear in its size. */
  public boolean isSettled() {
    long flags = 0;
    for (int row = 0; row < size; row++) {
      flags |= entities.getRecord(keys[row]);
    }
    return !EntityRecord.hasAnyFlag(flags);
  }

  @Override
  public boolean isDespawnPending(int row) {
    // The first test does not depend on the row, which lets the JIT vectorise loops.
    return lastPendingDespawnRow >= 0
        && row <= lastPendingDespawnRow
        && EntityRecord.isDespawned(entities.getRecord(keys[row]));
  }

  @Override
  public boolean hasPendingDespawns() {
    return lastPendingDespawnRow >= 0;
  }

  /** Counts despawned entities that are now in rows up to {@code lastRow}. */
  void addPendingDespawns(int count, int lastRow) {
    if (count != 0) {
      pendingDespawnCount += count;
      lastPendingDespawnRow = Math.max(lastPendingDespawnRow, lastRow);
    }
  }

  void removePendingDespawns(int count) {
    pendingDespawnCount -= count;
    if (pendingDespawnCount == 0) {
      lastPendingDespawnRow = -1;
    }
  }

  @Override
  public Entity getEntity(int row) {
    return entities.getHandle(keys[row]);
  }

  @Override
  public @Nullable Entity[] cacheEntities() {
    for (; cachedHandleCount < size; cachedHandleCount++) {
      entities.getHandle(keys[cachedHandleCount]);
    }
    return entities.getHandles();
  }

  /** Called before all rows of {@code source} are appended. */
  void inheritCachedHandles(Table source) {
    if (cachedHandleCount == size) {
      cachedHandleCount += source.cachedHandleCount;
    }
  }

  /** Whether {@code count} rows can be written after the end without growing. */
  public boolean hasCapacity(int count) {
    return count <= rowLimit - size;
  }

  /** Ensures that {@code count} rows can be written after the end, and activates the table. */
  public void reserveRows(int count) {
    if (!hasCapacity(count)) {
      grow(count);
    }
  }

  private void grow(int count) {
    if (count > keys.length - size) {
      int capacity = MIN_CAPACITY;
      while (capacity < size + count) {
        capacity = capacity * 2 + CAPACITY_OFFSET;
      }
      resize(capacity);
    }
    if (kind == Kind.ARCHETYPE && !isActive) {
      tables.activate(this);
    }
    rowLimit = keys.length;
  }

  void resize(int capacity) {
    int[] resizedKeys = Arrays.copyOf(keys, capacity);
    columns.resize(capacity);
    keys = resizedKeys;
    rowLimit = Math.min(rowLimit, capacity);
  }

  /** Appends {@code count} reserved rows to a staging table, and returns the first location. */
  public long appendStagedRows(int count) {
    long location = getEndLocation();
    size += count;
    return location;
  }

  /** Writes one value of {@code component} into {@code count} rows, which is at least one. */
  public void writeRows(ComponentStorage component, Record value, int firstRow, int count) {
    Columns target = component.getColumns(id);
    component.definition.write(target, firstRow, value);
    for (int field = 0; count > 1 && field < component.definition.getColumns().size(); field++) {
      ColumnArrays.repeatCell(Columns.getArray(target, field), firstRow, count);
    }
  }

  /** As {@link #writeRows}, and records the writes for change detection. */
  public void overwriteRows(ComponentStorage component, Record value, int firstRow, int count) {
    Columns target = component.getColumns(id);
    writeRows(component, value, firstRow, count);
    if (Columns.getRecorder(target) != null) {
      ChangeTicks.of(target).recordWrites(firstRow, count);
    }
  }

  /** Removes a row by moving the last row into it. */
  void removeRow(int row) {
    removeRow(row, discardAll, this, 0);
  }

  /** As {@link #removeRow(int)}, and first copies the mapped cells to a row of {@code target}. */
  void removeRow(int row, ColumnMapping mapping, Table target, int targetRow) {
    int lastRow = --size;
    removedRowCount++;
    mapping.moveRow(this, row, lastRow, target, targetRow);
    moveKey(lastRow, row);
    if (hasTicksOrReferences) {
      columns.finishRemoval(row, lastRow);
    }
  }

  /** Overwrites the key of {@code row} with that of {@code lastRow}, which is about to go. */
  void moveKey(int lastRow, int row) {
    if (row != lastRow) {
      int key = keys[lastRow];
      keys[row] = key;
      if (row < cachedHandleCount && lastRow >= cachedHandleCount) {
        entities.getHandle(key); // Cheaper than scanning the rows from here on again.
      }
      if (kind == Kind.ARCHETYPE) {
        entities.setLocation(key, EntityRecord.toLocation(id, row));
      }
    }
    cachedHandleCount = Math.min(cachedHandleCount, lastRow);
  }

  /** Releases the objects in a range of rows that are not, or no longer, part of the table. */
  public void clearReferences(int firstRow, int endRow) {
    columns.clearReferences(firstRow, Math.min(endRow, keys.length));
  }

  /** Drops the rows from {@code newSize} on, without updating any entity record. */
  public void truncate(int newSize) {
    if (newSize < size) {
      columns.clearReferences(newSize, size);
      removedRowCount += size - newSize;
      size = newSize;
      cachedHandleCount = Math.min(cachedHandleCount, newSize);
    }
  }

  /** Called after a restore or a compaction has replaced all rows or handles. */
  void resetRows(int newSize) {
    removedRowCount += size;
    size = newSize;
    cachedHandleCount = 0;
    columns.markRowsDirty(0, newSize);
  }

  void deactivate() {
    truncate(0);
    isActive = false;
    rowLimit = 0;
  }

  @Override
  public List<ComponentDefinition<?, ?>> getComponents() {
    List<ComponentDefinition<?, ?>> definitions = new ArrayList<>();
    for (ComponentStorage component : components) {
      definitions.add(component.definition);
    }
    return definitions;
  }

  @Override
  public Columns getColumns(int position) {
    return components[position].getColumns(id);
  }

  @Override
  public boolean hasValues(int position) {
    return storesValuesOf(components[position]);
  }

  @Override
  public int getCapacity() {
    return keys.length;
  }

  @Override
  public long getByteCount() {
    return (long) (Integer.BYTES + columns.getRowBytes()) * keys.length;
  }

  @Override
  public long getId(int row) {
    return entities.getId(
        kind == Kind.LINKS ? components[0].getLinkTable().getSource(keys[row]) : keys[row]);
  }
}
