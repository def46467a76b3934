package dev.colonnade.ecs.query;

import dev.colonnade.ecs.collection.IntList;
import dev.colonnade.ecs.storage.ComponentStorage;
import dev.colonnade.ecs.storage.EntityRecord;
import dev.colonnade.ecs.storage.LinkTable;
import dev.colonnade.ecs.storage.RelationIndex;
import dev.colonnade.ecs.storage.SparseSet;
import dev.colonnade.ecs.storage.Storage;
import dev.colonnade.ecs.storage.Table;
import org.jspecify.annotations.Nullable;

/**
 * Selects the rows of one loop where the table alone does not decide, or where rows have an order
 * of their own. It keeps the selection until something that it depends on changes.
 */
final class RowSelector {
  private static final int NONE = EntityRecord.NONE;

  private final Storage storage;
  private final Filter filter;
  private final MatchedTables tables;
  private final TermLocators locators;
  private final RowMask mask;
  private final TableVersions versions;
  private final RowSelection selection = new RowSelection();
  private final IntList candidateRows = new IntList();
  private final @Nullable HierarchySorter hierarchySorter;

  /** Null unless the query has a change term on the row's own entity. */
  private final @Nullable ChangeFilter ownChanges;

  /** The tables outside the archetypes whose rows the selection depends on. */
  private final IntList externalTableIds = new IntList();

  private long dirtyCount;
  private int readerVersion;

  RowSelector(QueryState query, TermLocators locators, @Nullable ChangeFilter changes) {
    this.storage = query.storage;
    this.filter = query.getFilter();
    this.tables = query.tables;
    this.locators = locators;
    this.mask = new RowMask(storage.entities, tables);
    this.versions = new TableVersions(storage.tables, tables);
    this.ownChanges = changes != null && changes.hasTerms(false) ? changes : null;
    this.hierarchySorter =
        query.isParentFirst ? new HierarchySorter(storage, filter, tables) : null;
    for (ComponentStorage component : filter.getConditionComponents()) {
      if (component.isSparse()) {
        externalTableIds.add(component.getSparseSet().table.id);
      }
    }
    if (filter.linkRelation != null) {
      externalTableIds.add(filter.linkRelation.getLinkTable().values.table.id);
    }
  }

  RowSelection selectRows() {
    boolean isReordered = hierarchySorter != null && hierarchySorter.refreshOrder();
    if (!isReordered && !isStale()) {
      return selection;
    }
    beginSelection();
    versions.reset();
    for (int index = 0; index < externalTableIds.size(); index++) {
      versions.watchTable(externalTableIds.get(index));
    }
    if (hierarchySorter == null) {
      selectInTableOrder();
    } else {
      IntList order = hierarchySorter.getOrder();
      for (int index = 0; index < order.size(); index++) {
        addEntity(order.get(index), NONE);
      }
    }
    return selection;
  }

  private boolean isStale() {
    return versions.hasChanged()
        || (ownChanges != null
            && (dirtyCount != storage.tables.clock.getDirtyCount()
                || readerVersion != ownChanges.reader.getVersion()));
  }

  private void beginSelection() {
    selection.clear();
    if (ownChanges != null) {
      storage.tables.clock.advance();
      dirtyCount = storage.tables.clock.getDirtyCount();
      readerVersion = ownChanges.reader.getVersion();
      ownChanges.clearConsumedEntities();
    }
  }

  /** Selects the rows among the first {@code linkLimit} links to the entity {@code targetId}. */
  RowSelection selectSources(ComponentStorage relation, long targetId, int linkLimit) {
    beginSelection();
    versions.invalidate();
    RelationIndex index = relation.getRelationIndex();
    int link =
        storage.entities.isAlive(targetId)
            ? index.getFirstLink(EntityRecord.toIndex(targetId))
            : NONE;
    for (int count = 0; link != NONE && count++ < linkLimit; link = index.getNextLink(link)) {
      int source = index.getSource(link);
      long location =
          relation.isMultiple()
              ? storage.locateLink(link, relation)
              : storage.locate(source, relation);
      if (location != EntityRecord.ABSENT
          && relation.readId(location, index.options.column()) == targetId
          && filter.matchesTable(storage.getTableId(source))) {
        addEntity(source, relation == filter.linkRelation ? link : NONE);
      }
    }
    return selection;
  }

  /** Selects the rows of one living entity that is in a table. */
  RowSelection selectEntity(int entity) {
    beginSelection();
    versions.invalidate();
    if (filter.matchesTable(storage.getTableId(entity))) {
      addEntity(entity, NONE);
    }
    return selection;
  }

  /** Selects the same rows as {@code source}, which its owner may then change. */
  RowSelection selectCopyOf(RowSelection source) {
    versions.invalidate();
    selection.copyFrom(source);
    return selection;
  }

  private void selectInTableOrder() {
    ComponentStorage changed = ownChanges == null ? null : ownChanges.findTableComponent();
    boolean isExact = changed == null && markCandidates();
    for (int position = 0; position < tables.size(); position++) {
      Table table = tables.get(position);
      if (isExact) {
        selection.beginTable(table.id);
        mask.drainRows(table, selection.rows);
        continue;
      }
      candidateRows.clear();
      if (changed == null || ownChanges == null) {
        mask.drainRows(table, candidateRows);
      } else {
        ownChanges.collectDirtyRows(table, changed, candidateRows);
      }
      locators.enterTable(table);
      for (int index = 0; index < candidateRows.size(); index++) {
        addRow(table, candidateRows.get(index), NONE);
      }
    }
  }

  /** Marks at least the matching rows in the mask. Returns whether it marked exactly those. */
  private boolean markCandidates() {
    SparseSet smallest = null;
    int requiredSparseCount = 0;
    for (ComponentStorage component : filter.required) {
      SparseSet set = component.sparseSet;
      if (set != null) {
        requiredSparseCount++;
        smallest = smallest == null || set.table.size() < smallest.table.size() ? set : smallest;
      }
    }
    mask.assignWords();
    if (smallest != null) {
      mask.assignRowsOf(smallest, true);
    } else {
      for (int position = 0; position < tables.size(); position++) {
        mask.setAllRows(tables.get(position));
      }
    }
    boolean isExact = ownChanges == null && filter.linkRelation == null && requiredSparseCount < 2;
    for (ComponentStorage[] group : filter.anyOf) {
      isExact &= !Filter.containsSparse(group);
    }
    for (ComponentStorage component : filter.excluded) {
      if (isExact && component.isSparse()) {
        mask.assignRowsOf(component.getSparseSet(), false);
      }
    }
    return isExact;
  }

  private void addEntity(int entity, int onlyLink) {
    Table table = storage.tables.getTableOf(entity);
    if (ownChanges != null) {
      locators.enterTable(table);
    }
    addRow(table, EntityRecord.getRow(storage.entities.getRecord(entity)), onlyLink);
  }

  /** Adds a row if it matches: once for each link, or for {@code onlyLink} unless that is NONE. */
  private void addRow(Table table, int row, int onlyLink) {
    int entity = table.getKey(row);
    if (filter.hasSparseConditions
        && !filter.matchesEntity(storage, entity, Filter.NO_COMPONENTS)) {
      return;
    }
    LinkTable links = filter.linkRelation == null ? null : filter.linkRelation.linkTable;
    if (links == null || onlyLink != NONE) {
      addIfNew(table, row, onlyLink);
      return;
    }
    boolean hasLinks = false;
    for (int link = links.getFirstLink(entity); link != NONE; link = links.getNextLink(link)) {
      if (links.values.contains(link)) {
        hasLinks = true;
        addIfNew(table, row, link);
      }
    }
    if (!hasLinks && !filter.requiresLink) {
      addIfNew(table, row, LinkTable.NO_LINK);
    }
  }

  private void addIfNew(Table table, int row, int link) {
    if (ownChanges == null || ownChanges.matchesRow(table.getKey(row), row, link, false)) {
      selection.addRow(table.id, row, link);
    }
  }
}
