package dev.colonnade.ecs.storage;

import dev.colonnade.ecs.collection.IntList;
import dev.colonnade.ecs.spi.Store;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The tables of one world. An archetype table becomes active when it gets its first row, not when
 * it is created, so the order of active tables depends only on the operations and can be restored.
 */
public final class Tables {
  private static final int MAX_TABLES = 1 << Store.TABLE_BITS;

  public final EntityIndex entities;
  public final ChangeClock clock = new ChangeClock();

  /** The table of entities whose spawn is not applied yet. It never has rows. */
  public final Table noTable;

  private final Map<List<ComponentStorage>, Table> archetypes = new HashMap<>();
  private final List<Table> active = new ArrayList<>();

  /** The tables of sparse components and of links, in the order of their creation. */
  private final List<Table> external = new ArrayList<>();

  private final IntList freeIds = new IntList();
  private @Nullable Table[] byId = new Table[16];
  private int idLimit;
  private int activeVersion;
  private int resetCount;

  Tables(EntityIndex entities) {
    this.entities = entities;
    this.noTable = createTable(List.of(), Table.Kind.ARCHETYPE);
  }

  @SuppressWarnings("NullAway") // The caller has the id of a table.
  public Table get(int id) {
    return byId[id];
  }

  /** Returns the table that holds the entity's row. */
  public Table getTableOf(int entity) {
    return get(EntityRecord.getTableId(entities.getRecord(entity)));
  }

  /** Returns the tables that queries see. It only grows until {@link #getResetCount} changes. */
  public List<Table> getActive() {
    return active;
  }

  /** Returns a live view of the tables that hold applied values: the active ones, then the rest. */
  public List<Table> getValueTables() {
    return new AbstractList<>() {
      @Override
      public Table get(int position) {
        return position < active.size()
            ? active.get(position)
            : external.get(position - active.size());
      }

      @Override
      public int size() {
        return active.size() + external.size();
      }
    };
  }

  /** Changes whenever {@link #getActive} does. */
  public int getActiveVersion() {
    return activeVersion;
  }

  /** Changes whenever tables are deactivated, after which their ids may be reused. */
  public int getResetCount() {
    return resetCount;
  }

  /** Returns the archetype table of a set of table components, and creates it on first use. */
  public Table getArchetype(Collection<ComponentStorage> components) {
    List<ComponentStorage> key = sortById(components);
    Table table = archetypes.get(key);
    if (table == null) {
      table = createTable(key, Table.Kind.ARCHETYPE);
      archetypes.put(key, table);
    }
    return table;
  }

  /** Returns the canonical order of a set of components. */
  public static List<ComponentStorage> sortById(Collection<ComponentStorage> components) {
    List<ComponentStorage> sorted = new ArrayList<>(components);
    Collections.sort(sorted);
    return sorted;
  }

  /**
   * Creates a table for components in canonical order. A compaction deletes every staging table.
   */
  public Table createTable(List<ComponentStorage> components, Table.Kind kind) {
    if (freeIds.isEmpty() && idLimit == MAX_TABLES) {
      throw new IllegalStateException(
          "A world holds at most "
              + MAX_TABLES
              + " combinations of components. Call world.compact() to free the empty ones, or"
              + " declare components that come and go with sparse = true.");
    }
    int id = freeIds.isEmpty() ? idLimit++ : freeIds.removeLast();
    if (id == byId.length) {
      byId = Arrays.copyOf(byId, id * 2);
    }
    Table table = new Table(id, kind, components.toArray(new ComponentStorage[0]), this);
    byId[id] = table;
    if (kind == Table.Kind.SPARSE || kind == Table.Kind.LINKS) {
      external.add(table);
    }
    return table;
  }

  public void deleteTable(Table table) {
    table.deactivate();
    table.resize(0);
    for (ComponentStorage component : table.components) {
      component.setColumns(table.id, null);
    }
    byId[table.id] = null;
    freeIds.add(table.id);
  }

  void activate(Table table) {
    table.isActive = true;
    active.add(table);
    activeVersion++;
  }

  /** Empties and deactivates the active tables from {@code position} on. */
  void deactivateFrom(int position) {
    if (position < active.size()) {
      while (active.size() > position) {
        active.remove(active.size() - 1).deactivate();
      }
      countReset();
    }
  }

  private void countReset() {
    activeVersion++;
    resetCount++;
    entities.modificationCount.increment();
  }

  /** Deletes staging tables and empty archetype tables, and trims the other archetype tables. */
  void compact() {
    active.removeIf(table -> table.size == 0);
    archetypes.values().removeIf(table -> table.size == 0);
    for (int id = idLimit - 1; id > EntityRecord.NO_TABLE; id--) {
      Table table = byId[id];
      if (table != null
          && (table.kind == Table.Kind.STAGING
              || (table.kind == Table.Kind.ARCHETYPE && table.size == 0))) {
        deleteTable(table);
      }
    }
    for (Table table : active) {
      table.resetRows(table.size);
      table.resize(table.size);
    }
    countReset();
  }
}
