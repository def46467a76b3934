package dev.colonnade.ecs.query;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.scope.Failures;
import dev.colonnade.ecs.spi.BatchRows;
import dev.colonnade.ecs.spi.Columns;
import dev.colonnade.ecs.spi.Loop;
import dev.colonnade.ecs.spi.ModificationCount;
import dev.colonnade.ecs.spi.Rows;
import dev.colonnade.ecs.spi.SparseRows;
import dev.colonnade.ecs.spi.TermLocator;
import dev.colonnade.ecs.storage.EntityRecord;
import dev.colonnade.ecs.storage.Storage;
import dev.colonnade.ecs.storage.Table;
import dev.colonnade.ecs.storage.Tables;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One pass over the rows of a query. It stores table ids, because a reference store is slower. */
public final class QueryLoop extends Loop {
  final TermLocators locators;

  private final QueryState query;
  private final Tables allTables;
  private final Filter filter;
  private final boolean testsJoins;

  /** Null without change terms. */
  private final @Nullable ChangeFilter changes;

  private @Nullable RowSelector selector;
  private @Nullable DisabledRowScanner disabledRows;
  private @Nullable TableBatch batch;

  /** Null while the ranges are whole tables. */
  private @Nullable RowSelection selection;

  // The query's tables and their columns, as of activeVersion.
  private Table[] tables = {};
  private @Nullable Columns[] columnsByTable = {};
  private int tableCount;
  private int activeVersion = -1;

  /** The next range. It passes {@link #rangeLimit} once the loop has reached its end. */
  private int nextRange;

  private int rangeLimit;
  private int tableId;
  private int start;
  private int end;

  // The bounds of every range. Only a chunk of a parallel loop narrows them.
  private int minStart;
  private int maxEnd = Integer.MAX_VALUE;

  private boolean hasScope;
  private boolean advancesBaseline;
  private int claimedEntity;

  /** The pass of the loop that a chunk belongs to, or this loop's own. */
  private @Nullable ChangeFilter activeChanges;

  QueryLoop(QueryState query) {
    this.query = query;
    this.allTables = query.storage.tables;
    this.filter = query.getFilter();
    this.locators = new TermLocators(query.storage, query.queuedState, filter);
    this.changes =
        query.reader == null ? null : new ChangeFilter(query.name, filter, query.reader, locators);
    this.activeChanges = changes;
    this.testsJoins = locators.hasRequiredJoins();
  }

  RowSelector getSelector() {
    if (selector == null) {
      selector = new RowSelector(query, locators, changes);
    }
    return selector;
  }

  /** Moves before the first of the query's current rows, as a selection if {@code selected}. */
  QueryLoop rewind(boolean selected) {
    if (selected) {
      setSelection(getSelector().selectRows());
    } else {
      selection = null;
      refreshTables();
      nextRange = 0;
      rangeLimit = tableCount;
      start = 0;
      end = 0;
    }
    return this;
  }

  /** Moves before the first row of a selection. */
  void setSelection(RowSelection rows) {
    selection = rows;
    nextRange = 0;
    rangeLimit = rows.getRangeCount();
    start = 0;
    end = 0;
  }

  /** Restarts a shared loop over whole tables, and returns whether any table has a row. */
  public boolean restart() {
    refreshTables();
    nextRange = 0;
    return tables[0].size() != 0 || tables[findFirstOccupiedTable()].size() != 0;
  }

  void refreshTables() {
    if (activeVersion != allTables.getActiveVersion()) {
      query.refreshTables();
      tables = query.tables.tables;
      columnsByTable = query.tables.columns;
      tableCount = query.tables.size();
      rangeLimit = tableCount;
      activeVersion = allTables.getActiveVersion();
    }
  }

  /** Starts a visit, which runs in a scope of its own if {@code scoped}. */
  QueryLoop beginVisit(boolean scoped, boolean coversAllRows) {
    if (scoped) {
      query.scope.enter();
    }
    hasScope = scoped;
    if (changes != null) {
      changes.pass.begin();
      advancesBaseline = coversAllRows;
    }
    return this;
  }

  @Override
  public boolean isSelected() {
    return selection != null;
  }

  @Override
  public boolean advance() {
    RowSelection rows = selection;
    while (nextRange++ < rangeLimit) {
      int range = nextRange - 1;
      Table table = rows == null ? tables[range] : allTables.get(rows.getTableId(range));
      start = rows == null ? minStart : Math.max(minStart, rows.getStart(range));
      end = Math.min(maxEnd, rows == null ? table.size() : rows.getEnd(range));
      if (start < end) {
        tableId = table.id;
        locators.enterTable(table);
        return true;
      }
    }
    return false;
  }

  /** Returns the number of positions in all ranges, before joins are tested. */
  int countPositions() {
    if (selection != null) {
      return selection.rows.size();
    }
    int count = 0;
    for (int range = 0; range < tableCount; range++) {
      count += tables[range].size();
    }
    return count;
  }

  /** Returns the number of the current range. */
  public int getRange() {
    return nextRange - 1;
  }

  /** Makes the next {@link #advance} continue at {@code range}. */
  void seekRange(int range) {
    nextRange = range;
  }

  /** Returns a number that changes whenever the positions of the loop refer to other rows. */
  long getLayoutVersion() {
    return (long) (selection == null ? 0 : selection.getVersion()) << Integer.SIZE
        | (getModificationCount().value & 0xFFFFFFFFL);
  }

  /** Evaluates the current range's joins, so that this loop consumes what its chunks will see. */
  public void consumePendingChanges() {
    for (int position = start;
        changes != null && changes.reader.hasPendingChanges() && position < end;
        position++) {
      matchesJoins(position);
    }
  }

  /** Returns a loop over the same query, for one thread of a parallel system. */
  public QueryLoop createChunkLoop() {
    return new QueryLoop(query);
  }

  /** Makes this loop yield only the positions from {@code from} to {@code to} of one range. */
  public void bindChunk(QueryLoop source, int range, int from, int to) {
    selection = source.selection;
    activeChanges = source.changes;
    tables = source.tables;
    columnsByTable = source.columnsByTable;
    nextRange = range;
    rangeLimit = range + 1;
    minStart = from;
    maxEnd = to;
    claimedEntity = EntityRecord.NONE;
    advance();
    nextRange = range;
  }

  @Override
  public Table getRows() {
    return allTables.get(tableId);
  }

  @Override
  public int getStart() {
    return start;
  }

  @Override
  public int getEnd() {
    return end;
  }

  /** Returns the row at a position of the current range. */
  public int getRow(int position) {
    return selection == null ? position : selection.rows.get(position);
  }

  /** Returns the link at a position of the current range, or NONE. */
  public int getLink(int position) {
    return selection == null ? EntityRecord.NONE : selection.getLink(position);
  }

  /** Whether a loop would visit a position of the current range if it got there now. */
  public boolean isVisited(int position) {
    return !getRows().isDespawnPending(getRow(position)) && matchesJoins(position);
  }

  /** Whether {@link #matchesJoins} can be false. */
  boolean testsJoins() {
    return testsJoins;
  }

  @Override
  public boolean matchesJoins(int position) {
    if (!testsJoins) {
      return true;
    }
    int row = getRow(position);
    int link = getLink(position);
    return locators.hasJoinedValues(row, link)
        && (changes == null || changes.matchesRow(getRows().getKey(row), row, link, true));
  }

  @Override
  public @Nullable Columns getColumns(int term) {
    return filter.components[term].findColumns(tableId);
  }

  @Override
  public int[] getSelectedRows() {
    return Objects.requireNonNull(selection).rows.getArray();
  }

  @Override
  public int[] getSelectedLinks() {
    return Objects.requireNonNull(selection).links.getArray();
  }

  @Override
  public Rows[] getTables() {
    return tables;
  }

  @Override
  public @Nullable Columns[] getColumnsByTable() {
    return columnsByTable;
  }

  @Override
  public int getFirstTable() {
    return nextRange;
  }

  @Override
  public int getTableLimit() {
    return rangeLimit;
  }

  @Override
  public int findFirstOccupiedTable() {
    int position = 0;
    while (tables[position].size() == 0 && position + 1 < tableCount) {
      position++;
    }
    return position;
  }

  @Override
  public int findLastOccupiedTable() {
    int position = Math.max(0, tableCount - 1);
    while (tables[position].size() == 0 && position > 0) {
      position--;
    }
    return position;
  }

  @Override
  public int getEndIn(Rows rows) {
    return Math.min(maxEnd, rows.size());
  }

  @Override
  public TermLocator getLocator(int term) {
    return locators.get(term);
  }

  @Override
  public SparseRows getSparseRows(int term) {
    return Storage.getExternalValues(filter.components[term]);
  }

  @Override
  public int[] getSlotFields(int term) {
    return filter.getSlotFields(term);
  }

  @Override
  public ModificationCount getModificationCount() {
    return allTables.entities.modificationCount;
  }

  @Override
  public @Nullable Object getChangeWriter() {
    return activeChanges == null ? null : activeChanges.pass;
  }

  @Override
  public BatchRows getBatch() {
    if (batch == null) {
      query.requireBatches();
      batch = new TableBatch(this, filter);
    }
    return batch;
  }

  @Override
  public Entity claimEntity(int row) {
    Table table = getRows();
    claimedEntity = table.getKey(row);
    return table.getEntity(row);
  }

  /** Whether {@code entity} is the one that {@link #claimEntity} returned last. */
  public boolean isClaimed(int entity) {
    return entity == claimedEntity;
  }

  /** Whether the current range contains the row of an entity record. */
  public boolean containsRow(long record) {
    int row = EntityRecord.getRow(record);
    if (EntityRecord.getTableId(record) != tableId) {
      return false;
    } else if (selection == null) {
      return row >= start && row < end;
    }
    int position = start;
    while (position < end && getRow(position) != row) {
      position++;
    }
    return position < end;
  }

  @Override
  public void fail(Throwable failure) {
    advancesBaseline = false;
    if (hasScope) {
      query.scope.fail(failure);
    } else {
      close();
      Failures.throwIfPresent(failure);
    }
  }

  @Override
  public void close() {
    if (changes != null) {
      endPass(changes, advancesBaseline && nextRange > rangeLimit);
    }
    boolean hadScope = hasScope;
    advancesBaseline = false;
    hasScope = false;
    query.releaseLoop(this);
    if (hadScope) {
      query.scope.exit();
    }
  }

  private void endPass(ChangeFilter changes, boolean reachedEnd) {
    if (reachedEnd) {
      changes.releaseConsumedEntities();
      if (filter.hidesDisabled) {
        if (disabledRows == null) {
          disabledRows = new DisabledRowScanner(query, locators, changes);
        }
        disabledRows.retainUnseenChanges();
      }
    }
    changes.pass.end(reachedEnd);
  }
}
