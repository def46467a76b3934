package dev.colonnade.ecs.query;

import dev.colonnade.ecs.collection.AdaptiveSort;
import dev.colonnade.ecs.collection.IntArray;
import dev.colonnade.ecs.collection.IntList;
import dev.colonnade.ecs.spi.RowLoops;
import dev.colonnade.ecs.storage.EntityRecord;
import dev.colonnade.ecs.storage.Table;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Sorts the rows of a loop by their keys, starting from the order that it found last time. */
final class RowSorter<R> {
  private final QueryState query;
  private final RowLoops<R> loops;
  private final List<ToDoubleFunction<? super R>> keyFunctions;
  private final AdaptiveSort sort;
  private final TableVersions versions;

  /** The rows in the query's order. A position is an index into these. */
  private final RowSelection unsorted = new RowSelection();

  // By position: the table id, and the entity index or link that identifies the row.
  private final IntList tableIds = new IntList();
  private final IntList identities = new IntList();

  /** By key, then by position. */
  private final double[][] keys;

  /** The positions in sorted order. */
  private final IntList order = new IntList();

  private final RowSelection sorted = new RowSelection();
  private final IntList previousOrder = new IntList();

  /** By identity, its position while the previous order is carried over, otherwise NONE. */
  private final IntArray positions = new IntArray(EntityRecord.NONE);

  private boolean isCollected;

  RowSorter(QueryState query, RowLoops<R> loops, List<ToDoubleFunction<? super R>> keyFunctions) {
    this.query = query;
    this.loops = loops;
    this.keyFunctions = keyFunctions;
    this.keys = new double[keyFunctions.size()][0];
    this.sort = new AdaptiveSort(keys);
    this.versions = new TableVersions(query.storage.tables, query.tables);
  }

  /** Reads the keys of a loop that has not started, and returns its rows in sorted order. */
  RowSelection sortRows(QueryLoop loop) {
    boolean isStale =
        !isCollected || !query.coversWholeTables() || versions.hasChanged() || hasPendingDespawns();
    isCollected = false;
    if (isStale) {
      collectRows(loop);
    }
    for (int key = 0; key < keys.length; key++) {
      loop.setSelection(unsorted);
      if (loops.readKeys(loop, keyFunctions.get(key), keys[key]) != order.size()) {
        throw new IllegalStateException("A sort key despawned an entity. Keys may only read.");
      }
    }
    if (sort.sort(order.getArray(), order.size()) || isStale) {
      sorted.assignPermutation(unsorted, tableIds, order);
    }
    isCollected = true;
    return sorted;
  }

  private boolean hasPendingDespawns() {
    for (int position = 0; position < query.tables.size(); position++) {
      if (query.tables.get(position).hasPendingDespawns()) {
        return true;
      }
    }
    return false;
  }

  private void collectRows(QueryLoop loop) {
    int[] previous = previousOrder.resize(order.size());
    for (int index = 0; index < order.size(); index++) {
      previous[index] = identities.get(order.get(index));
    }
    unsorted.clear();
    tableIds.clear();
    identities.clear();
    while (loop.advance()) {
      Table table = loop.getRows();
      for (int position = loop.getStart(); position < loop.getEnd(); position++) {
        if (loop.isVisited(position)) {
          int row = loop.getRow(position);
          int link = loop.getLink(position);
          unsorted.addRow(table.id, row, link);
          tableIds.add(table.id);
          identities.add(link < 0 ? table.getKey(row) * 2 : link * 2 + 1);
        }
      }
    }
    if (keys[0].length < identities.size()) {
      for (int key = 0; key < keys.length; key++) {
        keys[key] = new double[identities.getArray().length];
      }
    }
    carryOrderOver();
    versions.reset();
  }

  /** Lists the remaining rows in their previous order, and then the new ones. */
  private void carryOrderOver() {
    for (int position = 0; position < identities.size(); position++) {
      positions.set(identities.get(position), position);
    }
    order.clear();
    appendPositions(previousOrder);
    appendPositions(identities);
  }

  private void appendPositions(IntList candidates) {
    for (int index = 0; index < candidates.size(); index++) {
      int position = positions.get(candidates.get(index));
      if (position != EntityRecord.NONE) {
        order.add(position);
        positions.set(candidates.get(index), EntityRecord.NONE);
      }
    }
  }
}
