package dev.colonnade.ecs.storage;

import dev.colonnade.ecs.collection.PagedIntArray;
import dev.colonnade.ecs.spi.Columns;
import dev.colonnade.ecs.spi.ModificationCount;
import dev.colonnade.ecs.spi.SparseRows;
import org.jspecify.annotations.Nullable;

/** A table of one component, with the row of each key. A key is an entity index or a link. */
public final class SparseSet extends SparseRows {
  public final Table table;

  /** By key, its row plus one, or zero. */
  private final PagedIntArray rows = new PagedIntArray();

  private final @Nullable ChangeTicks ticks;
  private final ModificationCount modificationCount;

  SparseSet(Table table, ModificationCount modificationCount) {
    this.table = table;
    this.ticks = (ChangeTicks) Columns.getRecorder(table.getColumns(0));
    this.modificationCount = modificationCount;
  }

  public boolean contains(int key) {
    return rows.get(key) != 0;
  }

  @Override
  public Columns getColumns() {
    return table.getColumns(0);
  }

  @Override
  public int findRow(int key) {
    return rows.get(key) - 1;
  }

  /** Returns the location of the key's value, or {@link EntityRecord#ABSENT}. */
  public long locate(int key) {
    int row = findRow(key);
    return row < 0 ? EntityRecord.ABSENT : EntityRecord.toLocation(table.id, row);
  }

  /** Gives an absent key the reserved row at the end of the table. */
  public void add(int key) {
    int row = table.size++;
    table.keys[row] = key;
    rows.set(key, row + 1);
    modificationCount.increment();
    if (ticks != null) {
      ticks.recordAdds(row, 1);
    }
  }

  /** Removes a key if it is present. */
  public void remove(int key) {
    int row = findRow(key);
    if (row >= 0) {
      table.removeRow(row);
      rows.replace(table.keys[row], row + 1);
      rows.replace(key, 0);
      modificationCount.increment();
    }
  }

  void restore(TableSnapshot snapshot) {
    for (int row = 0; row < table.size; row++) {
      rows.set(table.keys[row], 0);
    }
    snapshot.restoreRows(table);
    for (int row = 0; row < table.size; row++) {
      rows.set(table.keys[row], row + 1);
    }
  }

  void compact() {
    rows.compact();
    table.resize(table.size);
  }
}
