package dev.colonnade.ecs;

/** An exact copy of one world's state, from {@link World#snapshot()}. It stays in memory. */
public abstract class Snapshot {
  /** For the runtime's implementation. */
  protected Snapshot() {}
}
