package dev.colonnade.ecs.inspector.browse;

import java.util.List;

/** The {@code items} of a list of {@code total} elements, starting at {@code offset}. */
public record Page<T>(List<T> items, long offset, int total, int pageSize) {
  static final int SIZE = 50;

  /** Returns the offset of the page that contains {@code offset}, or else of the last page. */
  static long alignOffset(long offset, int total) {
    return Math.min(offset, Math.max(0, total - 1)) / SIZE * SIZE;
  }
}
