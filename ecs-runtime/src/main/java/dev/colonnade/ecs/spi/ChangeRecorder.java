package dev.colonnade.ecs.spi;

import org.jspecify.annotations.Nullable;

/** Records the writes to one tracked component in one table. */
public interface ChangeRecorder {
  /** Records a write. {@code writer} is {@link Loop#getChangeWriter} for a cursor, else null. */
  void recordWrite(int row, @Nullable Object writer);
}
