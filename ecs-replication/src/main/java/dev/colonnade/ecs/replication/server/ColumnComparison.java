package dev.colonnade.ecs.replication.server;

import dev.colonnade.ecs.spi.Columns;

/** Compares a column with its copy. Each element type has a loop, which the JIT can vectorise. */
final class ColumnComparison {
  private ColumnComparison() {}

  /** Makes {@code marks} nonzero for each row that differs, and returns whether any does. */
  @SuppressWarnings("ReferenceEquality") // An equal object is encoded again, and then found equal.
  static boolean markChangedCells(Object column, Object copy, int[] marks, int size) {
    int any = 0;
    switch (column) {
      case float[] cells -> {
        float[] old = (float[]) copy;
        for (int row = 0; row < size; row++) {
          int bits = Float.floatToRawIntBits(cells[row]) ^ Float.floatToRawIntBits(old[row]);
          marks[row] |= bits;
          any |= bits;
        }
      }
      case int[] cells -> {
        int[] old = (int[]) copy;
        for (int row = 0; row < size; row++) {
          int bits = cells[row] ^ old[row];
          marks[row] |= bits;
          any |= bits;
        }
      }
      case long[] cells -> {
        long[] old = (long[]) copy;
        for (int row = 0; row < size; row++) {
          int bits = cells[row] != old[row] ? 1 : 0;
          marks[row] |= bits;
          any |= bits;
        }
      }
      case double[] cells -> {
        double[] old = (double[]) copy;
        for (int row = 0; row < size; row++) {
          int bits =
              Double.doubleToRawLongBits(cells[row]) != Double.doubleToRawLongBits(old[row])
                  ? 1
                  : 0;
          marks[row] |= bits;
          any |= bits;
        }
      }
      case boolean[] cells -> {
        boolean[] old = (boolean[]) copy;
        for (int row = 0; row < size; row++) {
          int bits = cells[row] != old[row] ? 1 : 0;
          marks[row] |= bits;
          any |= bits;
        }
      }
      case byte[] cells -> {
        byte[] old = (byte[]) copy;
        for (int row = 0; row < size; row++) {
          int bits = cells[row] ^ old[row];
          marks[row] |= bits;
          any |= bits;
        }
      }
      case short[] cells -> {
        short[] old = (short[]) copy;
        for (int row = 0; row < size; row++) {
          int bits = cells[row] ^ old[row];
          marks[row] |= bits;
          any |= bits;
        }
      }
      case char[] cells -> {
        char[] old = (char[]) copy;
        for (int row = 0; row < size; row++) {
          int bits = cells[row] ^ old[row];
          marks[row] |= bits;
          any |= bits;
        }
      }
      case Object[] cells -> {
        Object[] old = (Object[]) copy;
        for (int row = 0; row < size; row++) {
          int bits = cells[row] != old[row] ? 1 : 0;
          marks[row] |= bits;
          any |= bits;
        }
      }
      default -> throw new IllegalArgumentException(column + " is not an array.");
    }
    return any != 0;
  }

  /**
   * As {@link #markChangedCells} for entity ids, of which a despawned one is zero. Updates the
   * copy.
   */
  static void markChangedIds(Columns columns, long[] ids, long[] copy, int[] marks, int size) {
    for (int row = 0; row < size; row++) {
      long id = Columns.toVisibleId(columns, ids[row]);
      marks[row] |= id != copy[row] ? 1 : 0;
      copy[row] = id;
    }
  }
}
