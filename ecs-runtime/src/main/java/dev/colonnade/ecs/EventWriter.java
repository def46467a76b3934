package dev.colonnade.ecs;

/** Buffers events for the systems that have an {@link EventReader}. */
public interface EventWriter<E> {
  /**
   * Appends {@code event} for each active reader of its class or a supertype, in amortized constant
   * time. The events of a parallel system are appended in row order when it ends.
   */
  void write(E event);
}
