package dev.colonnade.ecs.storage;

import dev.colonnade.ecs.collection.ColumnArrays;
import java.util.Arrays;

/** A copy of the rows of one table, in arrays that the next copy of that table reuses. */
@SuppressWarnings("SuspiciousSystemArraycopy")
final class TableSnapshot {
  final ComponentStorage[] components;

  /** The id that the table had, which the entity records of the same snapshot contain. */
  int tableId;

  private final Object[] arrays;
  private int[] keys = {};
  private int size;

  /** Creates an empty snapshot for tables with the same layout as {@code table}. */
  TableSnapshot(Table table) {
    components = table.components;
    arrays = new Object[table.columns.arrays.length];
    for (int index = 0; index < arrays.length; index++) {
      arrays[index] = ColumnArrays.copyOf(table.columns.arrays[index], 0);
    }
  }

  boolean hasComponentsOf(Table table) {
    return Arrays.equals(components, table.components);
  }

  void saveRows(Table table) {
    boolean mustGrow = keys.length < table.size;
    if (mustGrow) {
      keys = new int[table.size + table.size / 8];
    }
    for (int index = 0; index < arrays.length; index++) {
      if (mustGrow) {
        arrays[index] = ColumnArrays.copyOf(arrays[index], keys.length);
      } else if (table.size < size && arrays[index] instanceof Object[] references) {
        Arrays.fill(references, table.size, size, null);
      }
      System.arraycopy(table.columns.arrays[index], 0, arrays[index], 0, table.size);
    }
    System.arraycopy(table.keys, 0, keys, 0, table.size);
    tableId = table.id;
    size = table.size;
  }

  void restoreRows(Table table) {
    table.truncate(size);
    // At least one row, which activates a table that was active while empty.
    table.reserveRows(Math.max(size - table.size, table.isActive ? 0 : 1));
    for (int index = 0; index < arrays.length; index++) {
      System.arraycopy(arrays[index], 0, table.columns.arrays[index], 0, size);
    }
    System.arraycopy(keys, 0, table.keys, 0, size);
    table.resetRows(size);
  }
}
