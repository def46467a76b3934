package dev.colonnade.ecs.spi;

import org.jspecify.annotations.Nullable;

/** The body of an observer or hook. */
public interface CallbackBody {
  /** {@code payload} is the event or the replaced value, if the signal has one. */
  void run(CallbackContext context, @Nullable Object payload);
}
