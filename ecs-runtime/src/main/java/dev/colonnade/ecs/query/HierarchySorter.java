package dev.colonnade.ecs.query;

import dev.colonnade.ecs.collection.IntList;
import dev.colonnade.ecs.storage.EntityRecord;
import dev.colonnade.ecs.storage.Storage;
import dev.colonnade.ecs.storage.Table;
import java.util.Arrays;

/**
 * Orders a query's entities so that ancestors precede their descendants. It takes the rows in
 * blocks, each with the ancestors that are not taken yet, and sorts each block by depth, so that a
 * loop stays within the cache and seldom changes tables. It reads parents from the {@code ChildOf}
 * columns, as queries do, so a queued change does not affect the order.
 */
final class HierarchySorter {
  private static final int NONE = EntityRecord.NONE;
  private static final int BLOCK_ROWS = 1024;

  private final Storage storage;
  private final Filter filter;
  private final MatchedTables tables;
  private final TableVersions versions;
  private final IntList block = new IntList();
  private final IntList path = new IntList();
  private final IntList depthStarts = new IntList();
  private final IntList order = new IntList();

  /**
   * By entity index, {@link #blockBase} plus its depth within the block. A lower value is from an
   * earlier block or, below {@link #sortBase}, from an earlier sort.
   */
  private int[] depths = {};

  private int sortBase;
  private int blockBase = 1;
  private int maxDepth;
  private int insertionCount;

  HierarchySorter(Storage storage, Filter filter, MatchedTables tables) {
    this.storage = storage;
    this.filter = filter;
    this.tables = tables;
    this.versions = new TableVersions(storage.tables, tables);
  }

  /** Returns the entity indices, as of the last {@link #refreshOrder}. */
  IntList getOrder() {
    return order;
  }

  /**
   * Sorts again if a link, a table of the rows or a table of their ancestors has changed, and
   * returns whether it did. That takes time linear in the rows and their ancestors.
   */
  boolean refreshOrder() {
    if (!versions.hasChanged() && insertionCount == storage.hierarchy.getInsertionCount()) {
      return false;
    }
    versions.reset();
    insertionCount = storage.hierarchy.getInsertionCount();
    int indexLimit = storage.entities.getIndexLimit();
    if (depths.length < indexLimit || blockBase > 1 << 30) {
      depths = new int[indexLimit + indexLimit / 2];
      blockBase = 1;
    }
    sortBase = blockBase;
    order.clear();
    for (int position = 0; position < tables.size(); position++) {
      Table table = tables.get(position);
      for (int row = 0; row < table.size(); row++) {
        addWithAncestors(table.getKey(row));
        if (block.size() >= BLOCK_ROWS) {
          flushBlock();
        }
      }
    }
    flushBlock();
    return true;
  }

  private void addWithAncestors(int entity) {
    int ancestor = entity;
    for (; ancestor != NONE && depths[ancestor] < sortBase; ancestor = findParent(ancestor)) {
      // Marked on the way up, because the columns can hold a cycle until the next flush.
      depths[ancestor] = blockBase;
      path.add(ancestor);
    }
    int depth = ancestor == NONE ? -1 : Math.max(-1, depths[ancestor] - blockBase);
    while (!path.isEmpty()) {
      int next = path.removeLast();
      depths[next] = blockBase + ++depth;
      if (next == entity || isInMatchedTable(next)) {
        block.add(next);
      }
    }
    maxDepth = Math.max(maxDepth, depth);
  }

  private int findParent(int entity) {
    long location = storage.locate(entity, storage.childOf);
    long parentId = location == EntityRecord.ABSENT ? 0 : storage.childOf.readId(location, 0);
    return storage.entities.exists(parentId) ? EntityRecord.toIndex(parentId) : NONE;
  }

  private boolean isInMatchedTable(int ancestor) {
    int tableId = storage.getTableId(ancestor);
    if (tableId == EntityRecord.NO_TABLE) {
      versions.invalidate(); // Its spawn is queued, and its table is not known yet.
      return false;
    }
    versions.watchTable(tableId);
    return filter.matchesTable(tableId);
  }

  /** Appends the block to the order, by a counting sort on depth. */
  private void flushBlock() {
    int[] starts = depthStarts.resize(maxDepth + 2);
    Arrays.fill(starts, 0, maxDepth + 2, 0);
    starts[0] = order.size();
    for (int index = 0; index < block.size(); index++) {
      starts[depths[block.get(index)] - blockBase + 1]++;
    }
    for (int depth = 0; depth <= maxDepth; depth++) {
      starts[depth + 1] += starts[depth];
    }
    int[] sorted = order.resize(order.size() + block.size());
    for (int index = 0; index < block.size(); index++) {
      sorted[starts[depths[block.get(index)] - blockBase]++] = block.get(index);
    }
    block.clear();
    blockBase += maxDepth + 1;
    maxDepth = 0;
  }
}
