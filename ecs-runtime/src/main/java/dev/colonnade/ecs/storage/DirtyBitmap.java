package dev.colonnade.ecs.storage;

import java.util.Arrays;

/**
 * Which items may have been written since a tick, in words of 64 items. A word knows exactly which
 * items were written at its latest tick, and of earlier writes only the most recent tick.
 */
final class DirtyBitmap {
  private static final int LATEST_TICK = 0;
  private static final int LATEST_BITS = 1;
  private static final int PREVIOUS_TICK = 2;
  private static final int STRIDE = 3;

  private long[] words = {};

  static int toWord(int item) {
    return item >> 6;
  }

  void resize(int itemCount) {
    words = Arrays.copyOf(words, (toWord(itemCount) + 1) * STRIDE);
  }

  /** Marks some items of a word, and returns whether any was not yet marked at {@code tick}. */
  boolean mark(int word, long bits, long tick) {
    int offset = word * STRIDE;
    if (words[offset + LATEST_TICK] != tick) {
      words[offset + PREVIOUS_TICK] = words[offset + LATEST_TICK];
      words[offset + LATEST_TICK] = tick;
      words[offset + LATEST_BITS] = bits;
      return true;
    }
    // No store if the bits are set, so threads can share a word that was marked as a whole.
    if ((bits & ~words[offset + LATEST_BITS]) == 0) {
      return false;
    }
    words[offset + LATEST_BITS] |= bits;
    return true;
  }

  /** Returns a superset of the items of {@code word} that were marked after {@code tick}. */
  long getMarkedSince(int word, long tick) {
    int offset = word * STRIDE;
    if (words[offset + LATEST_TICK] <= tick) {
      return 0;
    }
    return words[offset + PREVIOUS_TICK] <= tick ? words[offset + LATEST_BITS] : -1L;
  }
}
