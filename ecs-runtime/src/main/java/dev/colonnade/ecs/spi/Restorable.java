package dev.colonnade.ecs.spi;

import org.jspecify.annotations.Nullable;

/** An {@linkplain Backend#getAttachment attachment} whose state is part of each snapshot. */
public interface Restorable {
  /** Returns the current state, which later changes must not modify. Must not throw. */
  Object saveState();

  /** Applies a result of {@link #saveState}, or null if the snapshot is older than this object. */
  void restoreState(@Nullable Object state);
}
