package dev.colonnade.ecs.scope;

/** A parallel system that is running, during which the world rejects every change. */
public abstract class ParallelSection {
  private final String systemName;

  protected ParallelSection(String systemName) {
    this.systemName = systemName;
  }

  /** Stores a task to run after the system, in row order. */
  protected abstract void deferTask(Runnable task);

  /** Stores a buffered event to append after the system, in row order. */
  public abstract void deferEvent(Object event);

  /** Whether the calling thread is processing the entity with this index. */
  public abstract boolean isOwnEntity(int entity);

  public final IllegalStateException createWriteException(String operation) {
    return new IllegalStateException(
        "The parallel system "
            + systemName
            + " cannot "
            + operation
            + ": it may write only its own row's terms. Do this in world.later(...).");
  }

  public final IllegalStateException createReadException(String value) {
    return new IllegalStateException(
        "The parallel system "
            + systemName
            + " cannot read "
            + value
            + ", because it writes that component on other rows at the same time. Read from a"
            + " second component that it does not write, or drop parallel = true.");
  }
}
