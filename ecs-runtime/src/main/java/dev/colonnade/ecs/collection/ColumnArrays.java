package dev.colonnade.ecs.collection;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Operations on the array of a column, for any element type. */
@SuppressWarnings({"SuspiciousSystemArraycopy", "IfChainToSwitch"}) // A type switch is slower.
public final class ColumnArrays {
  private ColumnArrays() {}

  public static void copyCell(Object source, int sourceRow, Object target, int targetRow) {
    moveCell(source, sourceRow, sourceRow, target, targetRow);
  }

  /**
   * Copies {@code source[row]} to {@code target[targetRow]}, then overwrites it with {@code
   * source[lastRow]}. To discard the cell, pass it as its own target.
   */
  public static void moveCell(Object source, int row, int lastRow, Object target, int targetRow) {
    if (source instanceof float[] cells) {
      ((float[]) target)[targetRow] = cells[row];
      cells[row] = cells[lastRow];
    } else if (source instanceof int[] cells) {
      ((int[]) target)[targetRow] = cells[row];
      cells[row] = cells[lastRow];
    } else if (source instanceof long[] cells) {
      ((long[]) target)[targetRow] = cells[row];
      cells[row] = cells[lastRow];
    } else {
      moveUncommonCell(source, row, lastRow, target, targetRow);
    }
  }

  private static void moveUncommonCell(
      Object source, int row, int lastRow, Object target, int targetRow) {
    if (source instanceof Object[] cells) {
      ((Object[]) target)[targetRow] = cells[row];
      cells[row] = cells[lastRow];
    } else if (source instanceof double[] cells) {
      ((double[]) target)[targetRow] = cells[row];
      cells[row] = cells[lastRow];
    } else if (source instanceof boolean[] cells) {
      ((boolean[]) target)[targetRow] = cells[row];
      cells[row] = cells[lastRow];
    } else if (source instanceof byte[] cells) {
      ((byte[]) target)[targetRow] = cells[row];
      cells[row] = cells[lastRow];
    } else if (source instanceof short[] cells) {
      ((short[]) target)[targetRow] = cells[row];
      cells[row] = cells[lastRow];
    } else {
      char[] cells = (char[]) source;
      ((char[]) target)[targetRow] = cells[row];
      cells[row] = cells[lastRow];
    }
  }

  /**
   * Moves the first {@code count} of {@code rows} in turn to consecutive rows of {@code target}, or
   * discards them if that is null. Each gap is filled from the end of {@code source}.
   */
  public static void moveCells(
      Object source, int[] rows, int count, int lastRow, @Nullable Object target, int firstRow) {
    for (int index = 0; index < count; index++) {
      int row = rows[index];
      if (target == null) {
        moveCell(source, row, lastRow - index, source, row);
      } else {
        moveCell(source, row, lastRow - index, target, firstRow + index);
      }
    }
  }

  /** Copies the cell at {@code firstRow} to the rest of a range of {@code count} cells. */
  public static void repeatCell(Object array, int firstRow, int count) {
    for (int filled = 1; filled < count; filled *= 2) {
      System.arraycopy(array, firstRow, array, firstRow + filled, Math.min(filled, count - filled));
    }
  }

  /** Returns the bits of a primitive cell. Every NaN has the same bits. */
  public static long getCellBits(Object array, int row) {
    if (array instanceof float[] cells) {
      return Float.floatToIntBits(cells[row]);
    } else if (array instanceof int[] cells) {
      return cells[row];
    } else if (array instanceof long[] cells) {
      return cells[row];
    } else if (array instanceof double[] cells) {
      return Double.doubleToLongBits(cells[row]);
    } else if (array instanceof boolean[] cells) {
      return cells[row] ? 1 : 0;
    } else if (array instanceof byte[] cells) {
      return cells[row];
    }
    return array instanceof short[] cells ? cells[row] : ((char[]) array)[row];
  }

  /** Whether two arrays of one type hold the same bits or the same reference in {@code row}. */
  @SuppressWarnings("ReferenceEquality") // Equal objects are different cell values.
  public static boolean isSameCell(Object first, Object second, int row) {
    return first instanceof Object[] cells
        ? cells[row] == ((Object[]) second)[row]
        : getCellBits(first, row) == getCellBits(second, row);
  }

  public static Object copyOf(Object array, int length) {
    if (array instanceof float[] cells) {
      return Arrays.copyOf(cells, length);
    } else if (array instanceof int[] cells) {
      return Arrays.copyOf(cells, length);
    } else if (array instanceof long[] cells) {
      return Arrays.copyOf(cells, length);
    } else if (array instanceof double[] cells) {
      return Arrays.copyOf(cells, length);
    } else if (array instanceof boolean[] cells) {
      return Arrays.copyOf(cells, length);
    } else if (array instanceof byte[] cells) {
      return Arrays.copyOf(cells, length);
    } else if (array instanceof short[] cells) {
      return Arrays.copyOf(cells, length);
    } else if (array instanceof char[] cells) {
      return Arrays.copyOf(cells, length);
    }
    return Arrays.copyOf((Object[]) array, length);
  }

  /** Returns the size of one cell in bytes, counting four for a reference. */
  public static int getCellBytes(Object array) {
    if (array instanceof long[] || array instanceof double[]) {
      return 8;
    } else if (array instanceof short[] || array instanceof char[]) {
      return 2;
    }
    return array instanceof byte[] || array instanceof boolean[] ? 1 : 4;
  }
}
