package dev.colonnade.ecs.query;

import dev.colonnade.ecs.storage.EntityRecord;
import org.jspecify.annotations.Nullable;

/** Counts and finds the rows of one query without visiting them. */
public final class RowSearch {
  private final QueryState query;

  // While the main loop has prefixVersion, every position before this one is despawned. So a
  // loop that despawns the first row again and again takes linear time.
  private long prefixVersion = -1;
  private int prefixRange;
  private int prefixPosition;
  private boolean isPrefixSelected;

  /** One row of a query. {@code link} is NONE unless the query visits links. */
  public record Row(int entity, int link) {}

  public RowSearch(QueryState query) {
    this.query = query;
  }

  public int countRows() {
    return countRows(query.peekLoop());
  }

  /** Counts the remaining rows of a loop, and closes it. */
  static int countRows(QueryLoop loop) {
    int count = 0;
    while (loop.advance()) {
      if (!loop.isSelected() && !loop.testsJoins()) {
        count += loop.getRows().getLivingCount();
        continue;
      }
      for (int position = loop.getStart(); position < loop.getEnd(); position++) {
        count += loop.isVisited(position) ? 1 : 0;
      }
    }
    loop.close();
    return count;
  }

  /** Whether there are more than {@code count} rows. */
  public boolean hasMoreRowsThan(int count) {
    // The order does not matter here, so a query that only sorts by parent is not sorted.
    Filter filter = query.getFilter();
    boolean onlySorts =
        query.isParentFirst
            && query.reader == null
            && !filter.hasSparseConditions
            && filter.linkRelation == null;
    QueryLoop loop = query.acquireLoop().rewind(query.selectsRows() && !onlySorts);
    boolean isFound = findPosition(loop, count) != EntityRecord.NONE;
    loop.close();
    return isFound;
  }

  public @Nullable Row findFirstRow() {
    QueryLoop loop = query.peekLoop();
    return closeWithRow(loop, findPosition(loop, 0));
  }

  /** Returns the first row of a loop that is not the whole query, and closes the loop. */
  static @Nullable Row findFirstRow(QueryLoop loop) {
    while (loop.advance()) {
      for (int position = loop.getStart(); position < loop.getEnd(); position++) {
        if (loop.isVisited(position)) {
          return closeWithRow(loop, position);
        }
      }
    }
    return closeWithRow(loop, EntityRecord.NONE);
  }

  private static @Nullable Row closeWithRow(QueryLoop loop, int position) {
    Row row =
        position == EntityRecord.NONE
            ? null
            : new Row(loop.getRows().getKey(loop.getRow(position)), loop.getLink(position));
    loop.close();
    return row;
  }

  /** Moves the loop to the row after {@code skipCount} others, and returns its position or NONE. */
  private int findPosition(QueryLoop loop, int skipCount) {
    boolean isInPrefix = query.isMainLoop(loop);
    int firstRange = 0;
    int firstPosition = 0;
    if (isInPrefix
        && prefixVersion == loop.getLayoutVersion()
        && isPrefixSelected == loop.isSelected()) {
      firstRange = prefixRange;
      firstPosition = prefixPosition;
    }
    loop.seekRange(firstRange);
    int remaining = skipCount;
    while (loop.advance()) {
      int position = Math.max(loop.getStart(), loop.getRange() == firstRange ? firstPosition : 0);
      for (; position < loop.getEnd(); position++) {
        if (isInPrefix && !loop.getRows().isDespawnPending(loop.getRow(position))) {
          isInPrefix = false;
          prefixVersion = loop.getLayoutVersion();
          prefixRange = loop.getRange();
          prefixPosition = position;
          isPrefixSelected = loop.isSelected();
        }
        if (loop.isVisited(position) && remaining-- == 0) {
          return position;
        }
      }
    }
    return EntityRecord.NONE;
  }

  public boolean containsEntity(long id) {
    int entity = EntityRecord.toIndex(id);
    Filter filter = query.getFilter();
    if (!query.storage.entities.isAlive(id)
        || query.storage.getTableId(entity) == EntityRecord.NO_TABLE) {
      return false;
    } else if (query.coversWholeTables()) {
      return filter.matchesTable(query.storage.getTableId(entity));
    }
    // A spare loop, so that the main loop keeps its selection.
    QueryLoop loop = query.acquireSpareLoop();
    loop.setSelection(loop.getSelector().selectEntity(entity));
    return countRows(loop) != 0;
  }

  /** Returns the query's name, size and terms. Never throws. */
  public String describeQuery() {
    String size;
    try {
      int rowCount = countRows();
      int tableCount = query.tables.size();
      size =
          rowCount
              + (rowCount == 1 ? " row in " : " rows in ")
              + tableCount
              + (tableCount == 1 ? " table" : " tables");
    } catch (IllegalStateException missingProvider) {
      size = missingProvider.getMessage();
    }
    return query.name + "Query[" + size + "] of " + query.terms;
  }
}
