package dev.colonnade.ecs;

/** A registered system. It stays registered until it or its world is closed. */
public interface SystemHandle extends AutoCloseable {
  String name();

  String phase();

  /** Takes effect immediately, also within a frame. Constant time. Throws if it is closed. */
  void enable();

  /** Takes effect immediately. Enabling its module does not undo it. Constant time. */
  void disable();

  /** As {@link #enable} or {@link #disable}. */
  void setEnabled(boolean enabled);

  /**
   * The system's own flag, which is false once closed. It runs only if its module is enabled too.
   */
  boolean isEnabled();

  /**
   * Runs it once with this delta, regardless of its enabled flags, interval and condition. Throws
   * in a scope, and if it is closed.
   */
  void run(float seconds);

  /** Nanoseconds that it has run for, flushes included, while {@link World#timeSystems} was on. */
  long totalNanos();

  /**
   * Unregisters the system and frees its name. A run in progress completes. Order constraints that
   * name it are ignored until the name is registered again, and a restore does not register it
   * again. Idempotent, and linear in the number of systems. Throws in a parallel system.
   */
  @Override
  void close();
}
