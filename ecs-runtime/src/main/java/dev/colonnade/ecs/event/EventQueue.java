package dev.colonnade.ecs.event;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The events of one type that an active reader has yet to read. */
final class EventQueue {
  private static final Object[] EMPTY = {};

  final Class<?> type;

  /** Names the events in a snapshot's or checksum's error. */
  final String label;

  final List<EventCursor<?>> cursors = new ArrayList<>();
  @Nullable Object[] events = EMPTY;
  int size;
  int activeCursorCount;

  /** While a cursor is open, no event changes its index. */
  int openCursorCount;

  EventQueue(Class<?> type) {
    this.type = type;
    this.label = "an unread event " + type.getSimpleName();
  }

  void appendEvent(@Nullable Object event) {
    if (activeCursorCount != 0) {
      if (size == events.length) {
        events = Arrays.copyOf(events, Math.max(16, size * 2));
      }
      events[size++] = event;
    }
  }

  /** Removes the events that every active cursor has passed. */
  void releaseEvents() {
    int count = openCursorCount == 0 ? size : 0;
    for (int index = 0; count != 0 && index < cursors.size(); index++) {
      count = Math.min(count, cursors.get(index).getPosition());
    }
    if (count != 0) {
      System.arraycopy(events, count, events, 0, size - count);
      truncateEvents(size - count);
      for (int index = 0; index < cursors.size(); index++) {
        cursors.get(index).position -= count;
      }
    }
  }

  void truncateEvents(int newSize) {
    Arrays.fill(events, newSize, size, null);
    size = newSize;
  }
}
