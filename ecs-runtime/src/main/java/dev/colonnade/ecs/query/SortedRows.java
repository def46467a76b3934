package dev.colonnade.ecs.query;

import dev.colonnade.ecs.SortedQuery;
import dev.colonnade.ecs.spi.RowLoops;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** A query with sort keys. */
public final class SortedRows<R> implements SortedQuery<R> {
  private final QueryState query;
  private final RowLoops<R> loops;
  private final List<ToDoubleFunction<? super R>> keys;

  /** Null while a loop uses it, so that a nested loop creates another. */
  private @Nullable RowSorter<R> spareSorter;

  public SortedRows(QueryState query, RowLoops<R> loops, List<ToDoubleFunction<? super R>> keys) {
    this.query = query;
    this.loops = loops;
    this.keys = keys;
  }

  @Override
  public SortedQuery<R> thenBy(ToDoubleFunction<? super R> key) {
    List<ToDoubleFunction<? super R>> allKeys = new ArrayList<>(keys);
    allKeys.add(Objects.requireNonNull(key, "key"));
    return new SortedRows<>(query, loops, allKeys);
  }

  /** A double holds each half of a long exactly. */
  @Override
  public SortedQuery<R> thenByLong(ToLongFunction<? super R> key) {
    Objects.requireNonNull(key, "key");
    return thenBy(row -> (double) (key.applyAsLong(row) >> 32))
        .thenBy(row -> (double) (key.applyAsLong(row) & 0xFFFFFFFFL));
  }

  @Override
  public void forEach(Consumer<? super R> action) {
    Objects.requireNonNull(action, "action");
    RowSorter<R> sorter = acquireSorter();
    QueryLoop loop = query.openLoop(true);
    try {
      loop.setSelection(sorter.sortRows(loop));
      loops.visitSelectedRows(loop, action);
    } catch (Throwable failure) {
      loop.fail(failure);
    }
    releaseSorter(sorter);
    loop.close();
  }

  @Override
  public Iterator<R> iterator() {
    RowSorter<R> sorter = acquireSorter();
    query.checkParallelAccess();
    QueryLoop loop = query.acquireSpareLoop().rewind(query.selectsRows()).beginVisit(false, true);
    // An iterator may never finish, so it gets a copy of the order and the sorter stays free.
    loop.setSelection(loop.getSelector().selectCopyOf(sorter.sortRows(loop)));
    releaseSorter(sorter);
    return loops.iterateSelectedRows(loop);
  }

  private synchronized RowSorter<R> acquireSorter() {
    RowSorter<R> sorter = spareSorter;
    spareSorter = null;
    return sorter != null ? sorter : new RowSorter<>(query, loops, keys);
  }

  private synchronized void releaseSorter(RowSorter<R> sorter) {
    spareSorter = sorter;
  }

  @Override
  public String toString() {
    return "sorted " + new RowSearch(query).describeQuery();
  }
}
