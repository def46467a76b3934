package dev.colonnade.ecs.storage;

import dev.colonnade.ecs.collection.ColumnArrays;
import dev.colonnade.ecs.collection.IntList;
import dev.colonnade.ecs.spi.Columns;
import dev.colonnade.ecs.spi.ComponentSpec;
import dev.colonnade.ecs.spi.EntityIds;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** The arrays of one table: one for each field, and the change ticks of tracked components. */
final class TableColumns {
  /** The arrays of all components in sequence. The elements are replaced by {@link #resize}. */
  final Object[] arrays;

  /** By component position, the index of its first array. The last element is the array count. */
  final int[] firstArrays;

  private final Table table;
  private final EntityIds ids;
  private final ChangeTicks[] ticks;
  private final int[] referenceArrays;

  TableColumns(Table table, EntityIds ids, ChangeClock clock) {
    this.table = table;
    this.ids = ids;
    this.firstArrays = new int[table.components.length + 1];
    List<Object> emptyArrays = new ArrayList<>();
    List<ChangeTicks> trackedTicks = new ArrayList<>();
    IntList references = new IntList();
    for (int position = 0; position < table.components.length; position++) {
      ComponentStorage component = table.components[position];
      component.setColumns(table.id, component.definition.createColumns());
      if (table.storesValuesOf(component)) {
        for (ComponentSpec.Column column : component.definition.getColumns()) {
          if (column.emptyArray() instanceof Object[]) {
            references.add(emptyArrays.size());
          }
          emptyArrays.add(column.emptyArray());
        }
      }
      if (hasTicks(component)) {
        trackedTicks.add(new ChangeTicks(clock, emptyArrays.size()));
        emptyArrays.addAll(Collections.nCopies(ChangeTicks.ARRAY_COUNT, new long[0]));
      }
      firstArrays[position + 1] = emptyArrays.size();
    }
    this.arrays = emptyArrays.toArray();
    this.ticks = trackedTicks.toArray(new ChangeTicks[0]);
    this.referenceArrays = references.toArray();
    attachArrays();
  }

  private boolean hasTicks(ComponentStorage component) {
    return component.isTracked
        && table.kind != Table.Kind.STAGING
        && table.storesValuesOf(component);
  }

  /** Whether a row that is moved or removed needs more than the copy of its cells. */
  boolean hasTicksOrReferences() {
    return ticks.length + referenceArrays.length != 0;
  }

  void resize(int capacity) {
    // Allocating everything first leaves the table unchanged if memory runs out.
    Object[] resized = new Object[arrays.length];
    for (int index = 0; index < arrays.length; index++) {
      resized[index] = ColumnArrays.copyOf(arrays[index], capacity);
    }
    System.arraycopy(resized, 0, arrays, 0, arrays.length);
    attachArrays();
  }

  private void attachArrays() {
    int trackedCount = 0;
    for (int position = 0; position < table.components.length; position++) {
      ComponentStorage component = table.components[position];
      if (table.storesValuesOf(component)) {
        Columns.attach(
            component.getColumns(table.id),
            component.definition,
            ids,
            arrays,
            firstArrays[position],
            hasTicks(component) ? ticks[trackedCount++].attachArrays(arrays) : null);
      }
    }
  }

  /** Makes change readers examine rows whose ticks were copied from elsewhere. */
  void markRowsDirty(int firstRow, int count) {
    for (ChangeTicks componentTicks : ticks) {
      componentTicks.markDirty(firstRow, count);
    }
  }

  /** Called after {@code lastRow} was moved to {@code row}. */
  void finishRemoval(int row, int lastRow) {
    markRowsDirty(row, 1);
    for (int index : referenceArrays) {
      ((Object[]) arrays[index])[lastRow] = null;
    }
  }

  void clearReferences(int firstRow, int endRow) {
    for (int index : referenceArrays) {
      Arrays.fill((Object[]) arrays[index], firstRow, endRow, null);
    }
  }

  int getRowBytes() {
    int bytes = 0;
    for (Object array : arrays) {
      bytes += ColumnArrays.getCellBytes(array);
    }
    return bytes;
  }
}
