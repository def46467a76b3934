package dev.colonnade.ecs;

/** A registered observer. It stays registered until it or its world is closed. */
public interface ObserverHandle extends AutoCloseable {
  String name();

  /** Takes effect from the next change or event. Constant time. Throws if it is closed. */
  void enable();

  /** Takes effect immediately. Enabling its module does not undo it. Constant time. */
  void disable();

  /** As {@link #enable} or {@link #disable}. */
  void setEnabled(boolean enabled);

  /**
   * The observer's own flag, which is false once closed. It runs only if its module is enabled too.
   */
  boolean isEnabled();

  /**
   * Unregisters the observer and frees its name. It is not called again, even for a change that is
   * already queued, and a restore does not register it again. Idempotent. Throws in a parallel
   * system.
   */
  @Override
  void close();
}
