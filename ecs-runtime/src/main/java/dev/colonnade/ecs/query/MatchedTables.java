package dev.colonnade.ecs.query;

import dev.colonnade.ecs.spi.Columns;
import dev.colonnade.ecs.storage.Table;
import dev.colonnade.ecs.storage.Tables;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The active tables that match some terms, in the world's order. Stable under an open loop. */
final class MatchedTables {
  /** The first {@link #size} match. The others are empty, so a loop may enter one untested. */
  Table[] tables;

  /** For each table, the columns of each term. */
  @Nullable Columns[] columns;

  /** The loop that all systems and iterators over whole tables with these terms share. */
  @Nullable QueryLoop sharedLoop;

  private final Tables allTables;
  private int size;
  private int examinedCount;
  private int activeVersion = -1;
  private int resetCount;

  MatchedTables(Tables allTables, int termCount) {
    this.allTables = allTables;
    this.tables = new Table[] {allTables.noTable};
    this.columns = new Columns[termCount];
  }

  boolean isStale() {
    return activeVersion != allTables.getActiveVersion();
  }

  /** Examines the tables that were activated since the last call. Safe in a parallel system. */
  synchronized void refresh(Filter filter) {
    if (resetCount != allTables.getResetCount()) {
      resetCount = allTables.getResetCount();
      Arrays.fill(tables, allTables.noTable);
      Arrays.fill(columns, null);
      examinedCount = 0;
      size = 0;
    }
    for (List<Table> active = allTables.getActive(); examinedCount < active.size(); ) {
      Table table = active.get(examinedCount++);
      if (filter.matchesTable(table.id)) {
        append(table, filter);
      }
    }
    activeVersion = allTables.getActiveVersion();
  }

  private void append(Table table, Filter filter) {
    int termCount = filter.components.length;
    if (size == tables.length) {
      tables = Arrays.copyOf(tables, size * 2);
      Arrays.fill(tables, size, tables.length, allTables.noTable);
      columns = Arrays.copyOf(columns, tables.length * termCount);
    }
    for (int term = 0; term < termCount; term++) {
      columns[size * termCount + term] = filter.components[term].findColumns(table.id);
    }
    tables[size++] = table;
  }

  int size() {
    return size;
  }

  Table get(int position) {
    return tables[position];
  }
}
