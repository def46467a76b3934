package dev.colonnade.ecs;

/** The world's clock, as seen by the running system. */
public abstract class Time {
  // An abstract class with one subclass, so that the JIT devirtualizes calls without a type check.
  protected Time() {}

  /**
   * Scaled seconds to simulate: the frame's time, the fixed step in the fixed phases, or for a
   * system with an interval, the time by which its timer has advanced since its last run.
   */
  public abstract float delta();

  /** The fraction of a fixed step that remains after this frame's steps, for interpolation. */
  public abstract float alpha();

  /** The number of fixed steps completed. */
  public abstract long tick();

  /**
   * The total of the scaled seconds that {@code update} and {@code step} have advanced the clock
   * by.
   */
  public abstract double elapsed();
}
