package dev.colonnade.ecs.collection;

/** Sorts positions by their keys, then by position, in linear time when few are out of order. */
public final class AdaptiveSort {
  private final IntList outliers = new IntList();
  private final IntList buffer = new IntList();

  /** By key, the most significant first, then by position. */
  private final double[][] keys;

  public AdaptiveSort(double[][] keys) {
    this.keys = keys;
  }

  /** Returns whether the order changed. */
  public boolean sort(int[] order, int count) {
    outliers.clear();
    double[] leading = keys[0];
    int kept = 0;
    for (int index = 0; index < count; index++) {
      int position = order[index];
      if (kept == 0 || isBefore(leading, order[kept - 1], position)) {
        order[kept++] = position;
      } else {
        // Either of two neighbours that disagree may be the one that moved, so both are taken out.
        outliers.add(order[--kept]);
        outliers.add(position);
      }
    }
    mergeSort(outliers.getArray(), 0, outliers.size());
    mergeBack(order, 0, kept, outliers.getArray(), outliers.size());
    return !outliers.isEmpty();
  }

  private void mergeSort(int[] items, int from, int to) {
    if (to - from < 2) {
      return;
    }
    int middle = (from + to) >>> 1;
    mergeSort(items, from, middle);
    mergeSort(items, middle, to);
    int[] right = buffer.resize(to - middle);
    System.arraycopy(items, middle, right, 0, to - middle);
    mergeBack(items, from, middle, right, to - middle);
  }

  /**
   * Merges sorted {@code others} into the sorted range, which has capacity for them after its end.
   */
  private void mergeBack(int[] items, int from, int end, int[] others, int otherCount) {
    double[] leading = keys[0];
    int unmerged = end;
    for (int other = otherCount - 1; other >= 0; other--) {
      int position = others[other];
      // Galloping search: few comparisons whether the insertion point is near or far.
      int high = unmerged;
      int low = high;
      for (int step = 1; low > from && isBefore(leading, position, items[low - 1]); step *= 2) {
        high = low - 1;
        low = Math.max(from, low - step);
      }
      while (low < high) {
        int middle = (low + high) >>> 1;
        if (isBefore(leading, position, items[middle])) {
          high = middle;
        } else {
          low = middle + 1;
        }
      }
      System.arraycopy(items, low, items, low + other + 1, unmerged - low);
      items[low + other] = position;
      unmerged = low;
    }
  }

  private boolean isBefore(double[] leading, int first, int second) {
    return leading[first] < leading[second]
        || (!(leading[first] > leading[second]) && precedesOnTie(first, second));
  }

  /** The two zeros are equal, and NaN comes last. */
  private boolean precedesOnTie(int first, int second) {
    for (double[] key : keys) {
      int order = key[first] == key[second] ? 0 : Double.compare(key[first], key[second]);
      if (order != 0) {
        return order < 0;
      }
    }
    return first < second;
  }
}
