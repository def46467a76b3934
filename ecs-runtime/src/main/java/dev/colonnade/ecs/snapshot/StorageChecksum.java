package dev.colonnade.ecs.snapshot;

import static dev.colonnade.ecs.value.ValueHasher.combineHashes;

import dev.colonnade.ecs.collection.ColumnArrays;
import dev.colonnade.ecs.snapshot.ColumnTypes.ColumnType;
import dev.colonnade.ecs.spi.Columns;
import dev.colonnade.ecs.spi.ValueType;
import dev.colonnade.ecs.storage.ComponentStorage;
import dev.colonnade.ecs.storage.EntityIndex;
import dev.colonnade.ecs.storage.EntityRecord;
import dev.colonnade.ecs.storage.RelationIndex;
import dev.colonnade.ecs.storage.Table;
import dev.colonnade.ecs.storage.ValueIndex;
import dev.colonnade.ecs.value.CopyRules;
import dev.colonnade.ecs.value.TypeCatalog;
import dev.colonnade.ecs.value.ValueHasher;
import java.util.List;

/**
 * Hashes the entities in iteration order, their components, the order of each relation's sources,
 * and the free ids. The order in which components were registered has no effect.
 */
public final class StorageChecksum {
  private final List<Table> tables;
  private final EntityIndex entities;
  private final CopyRules rules;
  private final TypeCatalog catalog;
  private final ColumnTypes columnTypes;

  /** {@code tables} is a live list. */
  public StorageChecksum(
      List<Table> tables,
      EntityIndex entities,
      CopyRules rules,
      TypeCatalog catalog,
      ColumnTypes columnTypes) {
    this.tables = tables;
    this.entities = entities;
    this.rules = rules;
    this.catalog = catalog;
    this.columnTypes = columnTypes;
  }

  long hashStorage(ValueHasher hasher) {
    long orderHash = entities.foldFreeIds(ValueHasher::combineHashes);
    long componentSum = 0;
    for (Table table : tables) {
      for (int row = 0; table.kind == Table.Kind.ARCHETYPE && row < table.size(); row++) {
        orderHash = combineHashes(orderHash, table.getId(row));
      }
      for (ComponentStorage component : table.components) {
        componentSum += hashComponent(table, component, hasher);
      }
    }
    return combineHashes(orderHash, componentSum);
  }

  private long hashComponent(Table table, ComponentStorage component, ValueHasher hasher) {
    Class<?> type = component.definition.type();
    long salt = ValueHasher.hashText(type.getName());
    Columns columns = component.getColumns(table.id);
    List<ColumnType> types = columnTypes.getColumnTypes(component.definition);
    boolean hasHasher = rules.hasHasher(type);
    boolean isShared = rules.isShared(type);
    boolean hasValues = table.storesValuesOf(component);
    long sum = 0;
    for (int row = 0; row < table.size(); row++) {
      int key = table.getKey(row);
      int entity = table.kind == Table.Kind.LINKS ? component.getLinkTable().getSource(key) : key;
      long hash = combineHashes(salt, entities.getId(entity));
      if (!hasValues) {
        sum += hash;
        continue;
      }
      if (hasHasher) {
        Record value = component.definition.read(columns, row);
        hash = combineHashes(hash, hasher.hashValue(value, component.definition.key()));
      }
      for (int column = 0; !hasHasher && column < types.size(); column++) {
        // A shared component's rows are restored, but not the objects that they refer to.
        if (!isShared || catalog.isConstant(types.get(column).type())) {
          hash = combineHashes(hash, hashField(columns, column, row, types.get(column), hasher));
        }
      }
      sum += combineHashes(hash, hashSuccessors(component, key));
    }
    return sum;
  }

  /** Hashes what follows an entity or link in each index of the component. */
  private static long hashSuccessors(ComponentStorage component, int key) {
    long hash = 0;
    RelationIndex relation = component.relationIndex;
    if (relation != null) {
      int next = relation.getNextLink(key);
      hash = next == EntityRecord.NONE ? next : relation.getSource(next);
      if (component.linkTable != null) {
        next = component.linkTable.getNextLink(key);
        hash = combineHashes(hash, next == EntityRecord.NONE ? next : relation.getTarget(next));
      }
    }
    for (ValueIndex index : component.valueIndexes) {
      hash = combineHashes(hash, index.findNextWithSameKey(key));
    }
    return hash;
  }

  private static long hashField(
      Columns columns, int column, int row, ColumnType type, ValueHasher hasher) {
    Object array = Columns.getArray(columns, column);
    if (array instanceof Object[] references) {
      return hasher.hashValue(references[row], type.label());
    }
    long bits = ColumnArrays.getCellBits(array, row);
    return type.type().kind() == ValueType.Kind.ENTITY ? Columns.toVisibleId(columns, bits) : bits;
  }
}
