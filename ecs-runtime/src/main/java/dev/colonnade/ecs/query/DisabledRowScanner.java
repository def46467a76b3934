package dev.colonnade.ecs.query;

import dev.colonnade.ecs.collection.IntList;
import dev.colonnade.ecs.spi.Terms;
import dev.colonnade.ecs.storage.ComponentStorage;
import dev.colonnade.ecs.storage.EntityRecord;
import dev.colonnade.ecs.storage.LinkTable;
import dev.colonnade.ecs.storage.Storage;
import dev.colonnade.ecs.storage.Table;

/** Finds the changes that a loop passes over because their entities are disabled. */
final class DisabledRowScanner {
  private final Storage storage;
  private final Filter filter;
  private final MatchedTables tables;
  private final TermLocators locators;
  private final ChangeFilter changes;

  private final IntList rows = new IntList();

  DisabledRowScanner(QueryState query, TermLocators locators, ChangeFilter changes) {
    this.storage = query.storage;
    Terms terms = query.terms.toBuilder().addWith(storage.disabled.definition).build();
    this.filter = new Filter(storage, query.name, terms, true);
    this.tables = new MatchedTables(storage.tables, terms.data().size());
    this.locators = locators;
    this.changes = changes;
  }

  /** Makes the reader hold those changes. Called just before its baseline advances. */
  void retainUnseenChanges() {
    if (tables.isStale()) {
      tables.refresh(filter);
    }

    ComponentStorage onlyComponent =
        changes.getTermCount() == 1 ? changes.findTableComponent() : null;
    for (int position = 0; position < tables.size(); position++) {
      Table table = tables.get(position);
      rows.clear();
      if (onlyComponent != null) {
        changes.collectDirtyRows(table, onlyComponent, rows);
      } else {
        for (int row = 0; row < table.size(); row++) {
          rows.add(row);
        }
      }
      locators.enterTable(table);
      for (int index = 0; index < rows.size(); index++) {
        retainRow(table.getKey(rows.get(index)), rows.get(index));
      }
    }
  }

  private void retainRow(int entity, int row) {
    if (filter.hasSparseConditions
        && !filter.matchesEntity(storage, entity, Filter.NO_COMPONENTS)) {
      return;
    } else if (filter.linkRelation == null) {
      changes.retainChanges(entity, row, EntityRecord.NONE);
      return;
    }
    LinkTable links = filter.linkRelation.getLinkTable();
    for (int link = links.getFirstLink(entity);
        link != EntityRecord.NONE;
        link = links.getNextLink(link)) {
      changes.retainChanges(entity, row, link);
    }
  }
}
