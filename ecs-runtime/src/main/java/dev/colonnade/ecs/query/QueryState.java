package dev.colonnade.ecs.query;

import dev.colonnade.ecs.scope.ParallelSection;
import dev.colonnade.ecs.scope.Scope;
import dev.colonnade.ecs.spi.SlotType;
import dev.colonnade.ecs.spi.Terms;
import dev.colonnade.ecs.storage.ChangeReader;
import dev.colonnade.ecs.storage.ChangeTicks;
import dev.colonnade.ecs.storage.ComponentStorage;
import dev.colonnade.ecs.storage.EntityState;
import dev.colonnade.ecs.storage.Storage;
import dev.colonnade.ecs.storage.Table;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A persistent query: its terms, the tables that match them, and its pool of loops. */
public final class QueryState {
  final Storage storage;
  final EntityState queuedState;
  final Scope scope;
  final String name;
  final Terms terms;
  final MatchedTables tables;
  final boolean isParentFirst;

  /** Null without change terms. */
  final @Nullable ChangeReader reader;

  private final List<QueryLoop> spareLoops = new ArrayList<>();
  private @Nullable Filter filter;
  private @Nullable QueryLoop mainLoop;
  private boolean isMainLoopOpen;
  private boolean selectsRows;

  QueryState(
      Storage storage,
      EntityState queuedState,
      Scope scope,
      String name,
      Terms terms,
      MatchedTables tables,
      @Nullable ChangeReader reader) {
    this.storage = storage;
    this.queuedState = queuedState;
    this.scope = scope;
    this.name = name;
    this.terms = terms;
    this.tables = tables;
    this.reader = reader;
    boolean hasParentTerm = false;
    for (Terms.Term term : terms.data()) {
      hasParentTerm |= term.hasMode(Terms.Mode.PARENT);
    }
    this.isParentFirst = hasParentTerm;
  }

  /** Resolves the terms on first use, so that a slot may be filled after the query is created. */
  public Filter getFilter() {
    Filter resolved = filter;
    if (resolved == null) {
      resolved = new Filter(storage, name, terms, false);
      selectsRows =
          reader != null
              || isParentFirst
              || resolved.hasSparseConditions
              || resolved.linkRelation != null
              || hasSparseSlot(resolved);
      filter = resolved;
    }
    return resolved;
  }

  private boolean hasSparseSlot(Filter resolved) {
    for (int term = 0; term < resolved.components.length; term++) {
      if (terms.data().get(term).type() instanceof SlotType
          && resolved.components[term].isSparse()) {
        return true;
      }
    }
    return false;
  }

  /** Whether its loops visit a selection of rows. Throws if a slot has no provider. */
  public boolean selectsRows() {
    getFilter();
    return selectsRows;
  }

  /** Whether it matches all rows of its tables, and every value is stored in the row. */
  public boolean coversWholeTables() {
    return !selectsRows() && getFilter().hasOnlyTableTerms;
  }

  void requireBatches() {
    if (!coversWholeTables()) {
      throw new IllegalStateException(
          name
              + " has no batches, because a sparse component fills one of its slots. Loop over its"
              + " rows, or remove sparse = true.");
    }
  }

  void refreshTables() {
    if (tables.isStale()) {
      tables.refresh(getFilter());
    }
  }

  /**
   * Returns a loop that needs no opening or closing, if the query {@link #coversWholeTables}. A
   * system restarts it, and an iterator only reads its tables.
   */
  public QueryLoop getSharedLoop() {
    if (!scope.isParallel()) {
      return refreshSharedLoop();
    }
    checkParallelAccess();
    synchronized (tables) {
      return refreshSharedLoop();
    }
  }

  private QueryLoop refreshSharedLoop() {
    if (tables.sharedLoop == null) {
      tables.sharedLoop = new QueryLoop(this);
    }
    tables.sharedLoop.refreshTables();
    return tables.sharedLoop;
  }

  /** Opens a loop that visits the rows, in a scope of its own if {@code scoped}. */
  public QueryLoop openLoop(boolean scoped) {
    checkParallelAccess();
    return peekLoop().beginVisit(scoped && !scope.isParallel(), true);
  }

  /** Opens a selected loop for an iterator, which has no scope and may never be closed. */
  public QueryLoop openIteratorLoop() {
    checkParallelAccess();
    return acquireSpareLoop().rewind(true).beginVisit(false, true);
  }

  /** Opens a loop that only reads positions: it has no scope and leaves the baseline unchanged. */
  public QueryLoop peekLoop() {
    return acquireLoop().rewind(selectsRows);
  }

  /** Returns a loop that is not positioned yet. Closing it returns it to the pool. */
  QueryLoop acquireLoop() {
    if (isMainLoopOpen || !scope.isMutable()) {
      return acquireSpareLoop();
    }
    refreshTables();
    if (mainLoop == null) {
      mainLoop = new QueryLoop(this);
    }
    isMainLoopOpen = true;
    return mainLoop;
  }

  /** Synchronized because the threads of a parallel system may share a query. */
  synchronized QueryLoop acquireSpareLoop() {
    tables.refresh(getFilter());
    return spareLoops.isEmpty() ? new QueryLoop(this) : spareLoops.remove(spareLoops.size() - 1);
  }

  /** Returns the rows that a system's latest loop examined. Call it before the flush. */
  public int countExaminedRows() {
    return mainLoop == null ? 0 : mainLoop.countPositions();
  }

  boolean isMainLoop(QueryLoop loop) {
    return loop == mainLoop;
  }

  void releaseLoop(QueryLoop loop) {
    if (isMainLoop(loop)) {
      isMainLoopOpen = false;
    } else {
      synchronized (this) {
        spareLoops.add(loop);
      }
    }
  }

  /** Throws if a parallel system is running and may not loop over this query. */
  void checkParallelAccess() {
    if (!scope.isParallel()) {
      return;
    }
    ParallelSection section = scope.getParallelSection();
    if (reader != null) {
      throw section.createWriteException("loop over " + name + ", which has change terms");
    }
    Filter resolved = getFilter();
    for (int term = 0; term < resolved.components.length; term++) {
      ComponentStorage component = resolved.components[term];
      ComponentStorage join = resolved.joins[term];
      if (resolved.hasMode(term, Terms.Mode.WRITE)) {
        throw section.createWriteException("loop over " + name + ", which writes " + component);
      } else if (!component.isReadable()) {
        throw section.createReadException(component + " through " + name);
      } else if (join != null && !join.isReadable()) {
        throw section.createReadException(join + " through " + name);
      }
    }
  }

  /** Marks every row that the loop may write as dirty, so that threads can record writes. */
  public void prepareConcurrentWrites() {
    Filter resolved = getFilter();
    for (int term = 0; term < resolved.components.length; term++) {
      ComponentStorage component = resolved.components[term];
      if (component.isTracked && resolved.hasMode(term, Terms.Mode.WRITE)) {
        if (component.isSparse() || component.isMultiple()) {
          markAllDirty(component, Storage.getExternalValues(component).table);
        } else {
          for (int position = 0; position < tables.size(); position++) {
            markAllDirty(component, tables.get(position));
          }
        }
      }
    }
  }

  private static void markAllDirty(ComponentStorage component, Table table) {
    if (component.isIn(table.id)) {
      ChangeTicks.of(component.getColumns(table.id)).markDirty(0, table.size());
    }
  }
}
