package dev.colonnade.ecs.command;

import dev.colonnade.ecs.storage.ColumnMapping;
import dev.colonnade.ecs.storage.ComponentStorage;
import dev.colonnade.ecs.storage.Table;
import dev.colonnade.ecs.storage.Tables;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The queued values of one set of components. A full table is never reallocated, because a cursor
 * may hold its arrays: it is kept until the flush, and a larger table takes the further values.
 */
final class StagingArea {
  /** The table that takes the next values. */
  Table table;

  /** Copies rows between two tables of this area. */
  final ColumnMapping identityMapping;

  private final Tables tables;
  private final List<ComponentStorage> components;
  private final List<Table> fullTables = new ArrayList<>(0);
  private final List<Table> spareScratchTables = new ArrayList<>(0);

  /** The areas that hold values, which this one joins with its first. */
  private final List<StagingArea> areasInUse;

  private final Map<Table, ColumnMapping> mappingsByTarget = new HashMap<>();

  private boolean isInUse;

  /** {@code components} is in canonical order. */
  StagingArea(Tables tables, List<ComponentStorage> components, List<StagingArea> areasInUse) {
    this.tables = tables;
    this.components = components;
    this.areasInUse = areasInUse;
    this.table = tables.createTable(components, Table.Kind.STAGING);
    this.identityMapping = new ColumnMapping(table, table);
  }

  /** Returns the mapping from this area's layout to that of {@code target}. */
  ColumnMapping getMapping(Table target) {
    ColumnMapping mapping = mappingsByTarget.get(target);
    if (mapping == null) {
      mapping = new ColumnMapping(table, target);
      mappingsByTarget.put(target, mapping);
    }
    return mapping;
  }

  /** Returns the table in which {@code count} rows can be written after the end. */
  Table reserveRows(int count) {
    if (!isInUse || !table.hasCapacity(count)) {
      grow(count);
    }
    return table;
  }

  private void grow(int count) {
    if (!isInUse) {
      isInUse = true;
      areasInUse.add(this);
    }
    if (table.size() != 0) {
      int capacity = table.getCapacity();
      Table next = tables.createTable(components, Table.Kind.STAGING);
      next.reserveRows(Math.max(count, capacity + 1));
      fullTables.add(table);
      table = next;
    }
    table.reserveRows(count);
  }

  /** Discards all values, after the flush. */
  void clear() {
    isInUse = false;
    table.truncate(0);
    while (!fullTables.isEmpty()) {
      tables.deleteTable(fullTables.remove(fullTables.size() - 1));
    }
  }

  /** Returns a table with the same layout and {@code count} reserved rows, for the caller alone. */
  Table acquireScratchTable(int count) {
    Table scratch =
        spareScratchTables.isEmpty()
            ? tables.createTable(components, Table.Kind.STAGING)
            : spareScratchTables.remove(spareScratchTables.size() - 1);
    scratch.reserveRows(count);
    return scratch;
  }

  void releaseScratchTable(Table scratch, int count) {
    scratch.clearReferences(0, count);
    spareScratchTables.add(scratch);
  }
}
