package dev.colonnade.ecs;

/** The registration that {@link World#watch} returns. */
public interface WatchHandle extends AutoCloseable {
  /** Stops the reports. A second call does nothing. */
  @Override
  void close();
}
