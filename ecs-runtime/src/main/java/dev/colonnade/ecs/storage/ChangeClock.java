package dev.colonnade.ecs.storage;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;

/** Orders the writes to tracked components against the loops that read them. Never rewound. */
public final class ChangeClock {
  /** The tick that writes get now. */
  long tick = 1;

  /** Grows with the first write to each row in each tick. */
  long dirtyCount;

  /** In the order of their ids. Weak, so that a query that is dropped frees its reader. */
  private final List<WeakReference<ChangeReader>> readers = new ArrayList<>();

  private long lastReaderId;
  private int pruneThreshold = 64;

  /** {@code isOutsideRollback} tells, at each restore, whether the reader keeps its baseline. */
  public ChangeReader createReader(EntityIndex entities, BooleanSupplier isOutsideRollback) {
    if (readers.size() >= pruneThreshold) {
      readers.removeIf(reader -> reader.get() == null);
      pruneThreshold = Math.max(64, readers.size() * 2);
    }
    ChangeReader reader = new ChangeReader(this, entities, ++lastReaderId, isOutsideRollback);
    readers.add(new WeakReference<>(reader));
    return reader;
  }

  /** Returns a tick that no earlier write exceeds, and that every later write does. */
  public long advance() {
    return tick++;
  }

  /** After {@link #advance}, this count changes with the next write to any tracked component. */
  public long getDirtyCount() {
    return dirtyCount;
  }

  List<WeakReference<ChangeReader>> getReaders() {
    return readers;
  }
}
