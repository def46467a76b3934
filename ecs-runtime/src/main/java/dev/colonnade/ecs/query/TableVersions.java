package dev.colonnade.ecs.query;

import dev.colonnade.ecs.collection.IntList;
import dev.colonnade.ecs.storage.Tables;
import java.util.BitSet;

/** Detects that a row was added to or removed from a query's tables, or from some others. */
final class TableVersions {
  private final Tables allTables;
  private final MatchedTables matchedTables;
  private final IntList otherIds = new IntList();
  private final BitSet isOther = new BitSet();
  private int resetCount = -1;
  private long versionSum;

  TableVersions(Tables allTables, MatchedTables matchedTables) {
    this.allTables = allTables;
    this.matchedTables = matchedTables;
  }

  boolean hasChanged() {
    return resetCount != allTables.getResetCount() || versionSum != sumVersions();
  }

  /** Records the current versions of the matched tables, and stops watching the others. */
  void reset() {
    otherIds.clear();
    isOther.clear();
    resetCount = allTables.getResetCount();
    versionSum = sumVersions();
  }

  /** Watches another table until the next reset. */
  void watchTable(int tableId) {
    if (!isOther.get(tableId)) {
      isOther.set(tableId);
      otherIds.add(tableId);
      versionSum += allTables.get(tableId).getVersion();
    }
  }

  /** Makes {@link #hasChanged} true until the next reset. */
  void invalidate() {
    resetCount = -1;
  }

  private long sumVersions() {
    long sum = 0;
    for (int position = 0; position < matchedTables.size(); position++) {
      sum += matchedTables.get(position).getVersion();
    }
    for (int index = 0; index < otherIds.size(); index++) {
      sum += allTables.get(otherIds.get(index)).getVersion();
    }
    return sum;
  }
}
