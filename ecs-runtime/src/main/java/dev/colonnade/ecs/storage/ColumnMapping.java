package dev.colonnade.ecs.storage;

import dev.colonnade.ecs.collection.ColumnArrays;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Copies the cells of the components that two tables share. It depends only on the layouts, so it
 * serves any source table with the same components and kind.
 */
@SuppressWarnings("SuspiciousSystemArraycopy")
public final class ColumnMapping {
  private static final int DISCARDED = -1;

  /** By array index in the source table, the array index in the target table. */
  private final int[] targetArrays;

  /** If {@code target} is null, every cell is discarded. */
  public ColumnMapping(Table source, @Nullable Table target) {
    int[] firstArrays = source.columns.firstArrays;
    targetArrays = new int[source.columns.arrays.length];
    Arrays.fill(targetArrays, DISCARDED);
    int targetPosition = 0;
    for (int position = 0; target != null && position < source.components.length; position++) {
      if (source.components[position].isIn(target.id)) {
        while (target.components[targetPosition] != source.components[position]) {
          targetPosition++;
        }
        for (int array = firstArrays[position]; array < firstArrays[position + 1]; array++) {
          targetArrays[array] =
              target.columns.firstArrays[targetPosition] + array - firstArrays[position];
        }
      }
    }
  }

  /** Copies {@code row} to the target, then overwrites it with {@code lastRow} of the source. */
  void moveRow(Table source, int row, int lastRow, Table target, int targetRow) {
    Object[] sourceArrays = source.columns.arrays;
    for (int index = 0; index < targetArrays.length; index++) {
      Object array = sourceArrays[index];
      int targetIndex = targetArrays[index];
      if (targetIndex == DISCARDED) {
        ColumnArrays.moveCell(array, row, lastRow, array, row);
      } else {
        ColumnArrays.moveCell(array, row, lastRow, target.columns.arrays[targetIndex], targetRow);
      }
    }
  }

  /** As {@link #moveRow} for each of {@code rows} in turn, but one column at a time. */
  void moveRows(Table source, int[] rows, int count, Table target, int firstTargetRow) {
    for (int index = 0; index < targetArrays.length; index++) {
      ColumnArrays.moveCells(
          source.columns.arrays[index],
          rows,
          count,
          source.size - 1,
          targetArrays[index] == DISCARDED ? null : target.columns.arrays[targetArrays[index]],
          firstTargetRow);
    }
  }

  /** Copies {@code count} consecutive rows. */
  public void copyRows(Table source, int firstRow, int count, Table target, int firstTargetRow) {
    if (count == 1) {
      moveRow(source, firstRow, firstRow, target, firstTargetRow);
      return;
    }
    for (int index = 0; index < targetArrays.length; index++) {
      if (targetArrays[index] != DISCARDED) {
        System.arraycopy(
            source.columns.arrays[index],
            firstRow,
            target.columns.arrays[targetArrays[index]],
            firstTargetRow,
            count);
      }
    }
  }
}
