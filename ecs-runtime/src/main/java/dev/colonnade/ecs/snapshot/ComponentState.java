package dev.colonnade.ecs.snapshot;

import dev.colonnade.ecs.snapshot.ColumnTypes.ColumnType;
import dev.colonnade.ecs.snapshot.ObjectSnapshot.ReplacedColumn;
import dev.colonnade.ecs.spi.Columns;
import dev.colonnade.ecs.spi.ComponentDefinition;
import dev.colonnade.ecs.storage.ComponentStorage;
import dev.colonnade.ecs.storage.Table;
import dev.colonnade.ecs.value.CopyRules;
import dev.colonnade.ecs.value.GraphRecorder;
import dev.colonnade.ecs.value.ProblemList;
import dev.colonnade.ecs.value.TypeCatalog;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Saves and restores the objects that component fields refer to. */
public final class ComponentState {
  private final List<Table> tables;
  private final List<ComponentStorage> components;
  private final Predicate<ComponentStorage> hasRemoveHook;
  private final CopyRules rules;
  private final TypeCatalog catalog;
  private final ColumnTypes columnTypes;

  /** {@code tables} and {@code components} are live lists. */
  public ComponentState(
      List<Table> tables,
      List<ComponentStorage> components,
      Predicate<ComponentStorage> hasRemoveHook,
      CopyRules rules,
      TypeCatalog catalog,
      ColumnTypes columnTypes) {
    this.tables = tables;
    this.components = components;
    this.hasRemoveHook = hasRemoveHook;
    this.rules = rules;
    this.catalog = catalog;
    this.columnTypes = columnTypes;
  }

  /** Adds the record types in every registered component to the catalog. */
  void registerTypes() {
    for (int index = 0; index < components.size(); index++) {
      catalog.addDefinition(components.get(index).definition);
    }
  }

  void checkRules(ProblemList problems) {
    for (int index = 0; index < components.size(); index++) {
      ComponentStorage component = components.get(index);
      Class<?> type = component.definition.type();
      if (hasRemoveHook.test(component) && !rules.hasRule(type)) {
        problems.addMissingCopier(type, "What the remove hook of " + component + " releases");
      }
    }
  }

  void saveState(ObjectSnapshot snapshot, GraphRecorder recorder) {
    for (int tableIndex = 0; tableIndex < tables.size(); tableIndex++) {
      Table table = tables.get(tableIndex);
      for (int index = 0; table.size() > 0 && index < table.components.length; index++) {
        ComponentStorage component = table.components[index];
        Class<?> type = component.definition.type();
        if (!table.storesValuesOf(component)) {
          continue;
        }
        if (rules.hasCopier(type)) {
          saveColumn(
              snapshot,
              recorder,
              tableIndex,
              index,
              ReplacedColumn.WHOLE_RECORD,
              component.definition.key());
        } else if (!rules.isShared(type)) {
          List<ColumnType> types = columnTypes.getColumnTypes(component.definition);
          for (int column = 0; column < types.size(); column++) {
            if (!catalog.isConstant(types.get(column).type())) {
              saveColumn(snapshot, recorder, tableIndex, index, column, types.get(column).label());
            }
          }
        }
      }
    }
  }

  private void saveColumn(
      ObjectSnapshot snapshot,
      GraphRecorder recorder,
      int tableIndex,
      int componentIndex,
      int column,
      String label) {
    Table table = tables.get(tableIndex);
    ComponentDefinition<?, ?> definition = table.components[componentIndex].definition;
    Columns columns = table.getColumns(componentIndex);
    int firstRoot = snapshot.graph.getRootCount();
    boolean isReplaced = false;
    for (int row = 0; row < table.size(); row++) {
      Object value =
          column == ReplacedColumn.WHOLE_RECORD
              ? definition.read(columns, row)
              : ((Object[]) Columns.getArray(columns, column))[row];
      isReplaced |= recorder.recordValue(snapshot.graph, value, label);
      snapshot.graph.addRoot(value);
    }
    if (isReplaced) {
      snapshot.replacedColumns.add(
          new ReplacedColumn(tableIndex, componentIndex, column, firstRoot));
    }
  }

  /** Stores the replaced objects in the tables, which must be restored already. */
  void restoreState(ObjectSnapshot snapshot, List<@Nullable Object> roots) {
    for (int index = 0; index < snapshot.replacedColumns.size(); index++) {
      ReplacedColumn replaced = snapshot.replacedColumns.get(index);
      Table table = tables.get(replaced.tableIndex());
      ComponentDefinition<?, ?> definition = table.components[replaced.componentIndex()].definition;
      Columns columns = table.getColumns(replaced.componentIndex());
      for (int row = 0; row < table.size(); row++) {
        Object value = roots.get(replaced.firstRoot() + row);
        if (replaced.column() == ReplacedColumn.WHOLE_RECORD) {
          definition.write(columns, row, (Record) Objects.requireNonNull(value));
        } else {
          ((@Nullable Object[]) Columns.getArray(columns, replaced.column()))[row] = value;
        }
      }
    }
  }
}
