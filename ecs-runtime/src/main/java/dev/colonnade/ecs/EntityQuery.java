package dev.colonnade.ecs;

import java.util.Iterator;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * The calls that every generated query has. Rows come table by table, in an order that follows from
 * the sequence of operations alone.
 *
 * @param <R> the {@code @Query} interface
 */
public interface EntityQuery<R> extends Iterable<R> {
  /** Visits each row inside a scope, so structural changes are queued. The row is a cursor. */
  @Override
  void forEach(Consumer<? super R> action);

  /** Opens no scope: outside one, a structural change makes the loop fail. The row is a cursor. */
  @Override
  Iterator<R> iterator();

  /**
   * The rows a loop would visit. Costs a step per table, or per row with change or parent terms.
   */
  int count();

  /** Whether a loop would visit no row. */
  boolean isEmpty();

  /** Whether a loop would visit the entity. Constant time. */
  boolean contains(Entity entity);

  /** The first row, bound to its entity, or null if there is none. */
  @Nullable R first();

  /** The only row, bound to its entity. Throws if there is none or more than one. */
  R single();

  /** The rows by ascending key. Keep the result: it then re-sorts quickly and without garbage. */
  SortedQuery<R> sortedBy(ToDoubleFunction<? super R> key);

  /** As {@link #sortedBy}, for keys too large for a double to hold exactly. */
  SortedQuery<R> sortedByLong(ToLongFunction<? super R> key);

  /**
   * The rows whose {@code relation} points at {@code target}, in link order. It leaves the baseline
   * of change terms unchanged.
   */
  RelatedQuery<R> relatedTo(Class<? extends Record> relation, Entity target);

  /**
   * As {@link Entity#set} on every row; whole tables at once if no scope or callback is involved.
   */
  void setAll(Record... values);

  /** As {@link Entity#remove} on every row, with the cost of {@link #setAll}. */
  void removeAll(Class<?>... components);

  /** As {@link Entity#despawn} on every row, with the cost of {@link #setAll}. */
  void despawnAll();
}
