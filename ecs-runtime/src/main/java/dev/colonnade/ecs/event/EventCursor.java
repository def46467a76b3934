package dev.colonnade.ecs.event;

import dev.colonnade.ecs.EventReader;
import java.util.Iterator;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/** One system's position in an {@link EventQueue}. The scheduler opens it for each run. */
public final class EventCursor<E> implements EventReader<E> {
  final EventBus bus;
  final EventQueue queue;

  /** The index of the first unread event. Meaningful only while the cursor is active. */
  int position;

  @Nullable String systemName;
  @Nullable Object moduleKey;
  private boolean isActive;
  private boolean isOpen;

  // The range of events of the current run.
  private int startIndex;
  private int endIndex;

  EventCursor(EventBus bus, EventQueue queue) {
    this.bus = bus;
    this.queue = queue;
  }

  /** Returns the index of the first unread event. An inactive cursor has none unread. */
  int getPosition() {
    return isActive ? position : queue.size;
  }

  public void attachToSystem(String systemName, @Nullable Object moduleKey) {
    this.systemName = systemName;
    this.moduleKey = moduleKey;
    queue.cursors.add(this);
  }

  public void detachFromSystem() {
    setActive(false);
    queue.cursors.remove(this);
  }

  /** An inactive cursor drops its unread events, and retains no new ones. */
  public void setActive(boolean active) {
    if (isActive != active) {
      isActive = active;
      position = queue.size;
      queue.activeCursorCount += active ? 1 : -1;
      queue.releaseEvents();
    }
  }

  public void beginRun() {
    isOpen = true;
    startIndex = getPosition();
    endIndex = queue.size;
    queue.openCursorCount++;
  }

  /** Unless {@code consumesEvents}, the next run gets the events of this one again. */
  public void endRun(boolean consumesEvents) {
    isOpen = false;
    queue.openCursorCount--;
    if (consumesEvents) {
      position = Math.max(position, endIndex);
    }
    queue.releaseEvents();
  }

  @Override
  public int count() {
    if (!isOpen) {
      throw new IllegalStateException(
          "Cannot read an EventReader<"
              + queue.type.getSimpleName()
              + (systemName == null
                  ? "> that belongs to no system. Pass it to world.system(name).reads(reader)."
                  : "> outside its system " + systemName + ". Copy the events in that system."));
    }
    return endIndex - startIndex;
  }

  @Override
  public boolean isEmpty() {
    return count() == 0;
  }

  @Override
  public Iterator<E> iterator() {
    return new RangeIterator<>(queue.events, startIndex, startIndex + count());
  }

  private static final class RangeIterator<E> implements Iterator<E> {
    private final @Nullable Object[] events;
    private final int endIndex;
    private int index;

    RangeIterator(@Nullable Object[] events, int startIndex, int endIndex) {
      this.events = events;
      this.index = startIndex;
      this.endIndex = endIndex;
    }

    @Override
    public boolean hasNext() {
      return index < endIndex;
    }

    @Override
    @SuppressWarnings({"unchecked", "NullAway"}) // The range holds only events of the queue's type.
    public E next() {
      if (index >= endIndex) {
        throw new NoSuchElementException();
      }
      return (E) events[index++];
    }
  }
}
