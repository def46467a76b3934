package dev.colonnade.ecs.storage;

import org.jspecify.annotations.Nullable;

/** A copy of what one component stores outside archetype tables. It is empty until saved. */
final class ComponentSnapshot {
  private final ComponentStorage component;
  private final @Nullable TableSnapshot sparseRows;
  private final @Nullable TableSnapshot linkRows;
  private final @Nullable LinkTable linkTable;
  private final @Nullable RelationIndex relationIndex;
  private final ValueIndex[] valueIndexes;

  ComponentSnapshot(ComponentStorage component) {
    SparseSet sparseSet = component.sparseSet;
    LinkTable links = component.linkTable;
    RelationIndex relation = component.relationIndex;
    this.component = component;
    this.sparseRows = sparseSet == null ? null : new TableSnapshot(sparseSet.table);
    this.linkRows = links == null ? null : new TableSnapshot(links.values.table);
    this.linkTable = links == null ? null : new LinkTable(links.values);
    this.relationIndex = relation == null ? null : new RelationIndex(relation.options, linkTable);
    this.valueIndexes = new ValueIndex[component.valueIndexes.length];
    for (int position = 0; position < valueIndexes.length; position++) {
      valueIndexes[position] = component.valueIndexes[position].createEmptyCopy();
    }
  }

  void save() {
    if (sparseRows != null) {
      sparseRows.saveRows(component.getSparseSet().table);
    }
    if (linkRows != null && linkTable != null) {
      linkRows.saveRows(component.getLinkTable().values.table);
      linkTable.copyFrom(component.getLinkTable());
    }
    if (relationIndex != null) {
      relationIndex.copyFrom(component.getRelationIndex());
    }
    for (int position = 0; position < valueIndexes.length; position++) {
      valueIndexes[position].copyFrom(component.valueIndexes[position]);
    }
  }

  void restore() {
    if (sparseRows != null) {
      component.getSparseSet().restore(sparseRows);
    }
    if (linkRows != null && linkTable != null) {
      component.getLinkTable().values.restore(linkRows);
      component.getLinkTable().copyFrom(linkTable);
    }
    if (relationIndex != null) {
      component.getRelationIndex().copyFrom(relationIndex);
    }
    for (int position = 0; position < valueIndexes.length; position++) {
      component.valueIndexes[position].copyFrom(valueIndexes[position]);
    }
  }
}
