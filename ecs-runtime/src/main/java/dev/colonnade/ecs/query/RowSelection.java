package dev.colonnade.ecs.query;

import dev.colonnade.ecs.collection.IntList;
import dev.colonnade.ecs.storage.EntityRecord;

/** Rows in the order of a loop, as ranges of positions that each lie in one table. */
final class RowSelection {
  /** By position. */
  final IntList rows = new IntList();

  /** By position if the query visits links, otherwise empty. */
  final IntList links = new IntList();

  /** For each range, its table id and then its first position. */
  private final IntList ranges = new IntList();

  private int lastTableId = EntityRecord.NONE;

  /** Changes whenever the selection is rebuilt. */
  private int version;

  void clear() {
    rows.clear();
    links.clear();
    ranges.clear();
    lastTableId = EntityRecord.NONE;
    version++;
  }

  /** Starts a range for the rows that are added next, unless the last range is in that table. */
  void beginTable(int tableId) {
    if (tableId != lastTableId) {
      beginRange(tableId, rows.size());
    }
  }

  private void beginRange(int tableId, int firstPosition) {
    lastTableId = tableId;
    ranges.add(tableId);
    ranges.add(firstPosition);
  }

  /** Appends a row. {@code link} is NONE unless the query visits links. */
  void addRow(int tableId, int row, int link) {
    beginTable(tableId);
    rows.add(row);
    if (link != EntityRecord.NONE) {
      links.add(link);
    }
  }

  /** Returns the link at a position, or NONE if the query does not visit links. */
  int getLink(int position) {
    return links.isEmpty() ? EntityRecord.NONE : links.get(position);
  }

  void copyFrom(RowSelection source) {
    rows.copyFrom(source.rows);
    links.copyFrom(source.links);
    ranges.copyFrom(source.ranges);
    version++;
  }

  /** Becomes the positions of {@code source} in the given {@code order}. */
  void assignPermutation(RowSelection source, IntList tableIds, IntList order) {
    clear();
    int count = order.size();
    int[] positions = order.getArray();
    int[] sourceRows = source.rows.getArray();
    int[] permutedRows = rows.resize(count);
    for (int index = 0; index < count; index++) {
      permutedRows[index] = sourceRows[positions[index]];
      if (tableIds.get(positions[index]) != lastTableId) {
        beginRange(tableIds.get(positions[index]), index);
      }
    }
    for (int index = 0; !source.links.isEmpty() && index < count; index++) {
      links.add(source.links.get(positions[index]));
    }
  }

  int getVersion() {
    return version;
  }

  int getRangeCount() {
    return ranges.size() / 2;
  }

  int getTableId(int range) {
    return ranges.get(range * 2);
  }

  int getStart(int range) {
    return ranges.get(range * 2 + 1);
  }

  int getEnd(int range) {
    return range + 1 == getRangeCount() ? rows.size() : getStart(range + 1);
  }
}
