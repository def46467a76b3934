package dev.colonnade.ecs.snapshot;

import dev.colonnade.ecs.spi.ComponentDefinition;
import dev.colonnade.ecs.spi.ComponentSpec;
import dev.colonnade.ecs.spi.Member;
import dev.colonnade.ecs.spi.ValueType;
import dev.colonnade.ecs.value.TypeCatalog;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;

/** The declared type of each column of each component. */
public final class ColumnTypes {
  /** {@code label} names the component and the field in messages. */
  record ColumnType(ValueType type, String label) {}

  private final TypeCatalog catalog;
  private final IdentityHashMap<ComponentDefinition<?, ?>, List<ColumnType>> byComponent =
      new IdentityHashMap<>();

  public ColumnTypes(TypeCatalog catalog) {
    this.catalog = catalog;
  }

  /** Returns the types by column index. On first use, adds the component to the catalog. */
  List<ColumnType> getColumnTypes(ComponentDefinition<?, ?> component) {
    List<ColumnType> types = byComponent.get(component);
    if (types == null) {
      types = new ArrayList<>();
      flattenMembers(component, catalog.addDefinition(component), types);
      byComponent.put(component, types);
    }
    return types;
  }

  /** A member of a record type is embedded unless the next column has that type. */
  private static void flattenMembers(
      ComponentDefinition<?, ?> component, ValueType record, List<ColumnType> output) {
    List<ComponentSpec.Column> columns = component.getColumns();
    for (Member member : record.members()) {
      ValueType type = member.type();
      int column = output.size();
      boolean isColumn = column < columns.size() && columns.get(column).type() == type.type();
      if (type.kind() == ValueType.Kind.RECORD && !isColumn) {
        flattenMembers(component, type, output);
      } else {
        output.add(new ColumnType(type, component + "." + columns.get(column).name()));
      }
    }
  }
}
