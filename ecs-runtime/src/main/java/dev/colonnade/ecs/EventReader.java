package dev.colonnade.ecs;

/**
 * The events that were written between the start of one system's previous run and the start of its
 * current run, in order. Each loop in one run sees the same events. Outside that system's run,
 * every method throws {@link IllegalStateException}.
 */
public interface EventReader<E> extends Iterable<E> {
  /** The number of events of this run. */
  int count();

  /** Whether this run has no event. */
  boolean isEmpty();
}
