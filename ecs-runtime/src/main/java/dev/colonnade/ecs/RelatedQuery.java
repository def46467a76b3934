package dev.colonnade.ecs;

import java.util.Iterator;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a query whose relation points at one target, in link order. Each call takes time
 * linear in the number of the target's sources.
 *
 * @param <R> the {@code @Query} interface
 */
public interface RelatedQuery<R> extends Iterable<R> {
  /** Visits each row inside a scope, so structural changes are queued. The row is a cursor. */
  @Override
  void forEach(Consumer<? super R> action);

  /** Opens no scope: outside one, a structural change makes the loop throw. */
  @Override
  Iterator<R> iterator();

  /** The number of rows that a loop would visit. */
  int count();

  /** The first row, bound to its entity, or null if there is none. */
  @Nullable R first();
}
