package dev.colonnade.ecs.inspector.executor;

import java.util.function.BooleanSupplier;

/** A read that may be split over several frames, between which the world changes. */
public interface Job<T> {
  /**
   * Does at least one unit of work on the world's thread, and continues while {@code hasTime}.
   *
   * @return whether the job is complete
   */
  boolean runSlice(BooleanSupplier hasTime);

  /** Runs on a request thread, so it must not access the world. */
  T getResult();
}
