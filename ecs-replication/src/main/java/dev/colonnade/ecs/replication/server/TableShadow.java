package dev.colonnade.ecs.replication.server;

import dev.colonnade.ecs.replication.schema.ReplicatedType;
import dev.colonnade.ecs.replication.schema.Schema;
import dev.colonnade.ecs.replication.schema.ValueTypes;
import dev.colonnade.ecs.spi.Columns;
import dev.colonnade.ecs.spi.ComponentDefinition;
import dev.colonnade.ecs.spi.TableView;
import dev.colonnade.ecs.spi.ValueType;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A copy of one table's ids and replicated columns, which finds the rows that have changed. */
final class TableShadow {
  /** Receives the differences. */
  interface Listener {
    /** The entity has entered or left a row, or one of its links has changed. */
    void onEntityChanged(long id);

    void onValueChanged(long id, ReplicatedType type, Columns columns, int row);
  }

  /** One replicated component of the table. */
  private static final class ComponentShadow {
    final ReplicatedType type;
    final Columns columns;

    /** By field. Null until the first comparison, and for an embedded record. */
    final @Nullable Object[] arrays;

    final boolean isVolatile;

    ComponentShadow(ReplicatedType type, Columns columns) {
      this.type = type;
      this.columns = columns;
      this.arrays = new Object[type.fields.size()];
      this.isVolatile =
          type.fields.stream()
              .anyMatch(field ->
                  field.column() != ReplicatedType.Field.EMBEDDED
                      && field.type().kind() != ValueType.Kind.ENTITY
                      && ValueTypes.isVolatile(field.type()));
    }
  }

  long visitedTick;

  private final TableView table;
  private final List<ComponentShadow> components = new ArrayList<>();
  private boolean hasReplicatedType;
  private long[] ids = {};
  private int size;

  /** By row, nonzero if a cell of the current component differs. */
  private int[] differences = {};

  TableShadow(Schema schema, TableView table) {
    this.table = table;
    List<ComponentDefinition<?, ?>> definitions = table.getComponents();
    for (int position = 0; position < definitions.size(); position++) {
      ReplicatedType type = schema.findType(definitions.get(position).type());
      hasReplicatedType |= type != null;
      if (type != null && table.hasValues(position)) {
        components.add(new ComponentShadow(type, table.getColumns(position)));
      }
    }
  }

  /** Reports the differences from the table, and then equals it. */
  void synchronize(Listener listener) {
    if (!hasReplicatedType) {
      return;
    }
    int rowCount = table.size();
    truncate(rowCount, listener);
    if (ids.length < rowCount) {
      ids = Arrays.copyOf(ids, table.getCapacity());
      differences = new int[ids.length];
    }
    size = rowCount;
    for (int row = 0; row < rowCount; row++) {
      long id = table.getId(row);
      if (id != ids[row]) {
        if (ids[row] != 0) {
          listener.onEntityChanged(ids[row]);
        }
        listener.onEntityChanged(id);
        ids[row] = id;
      }
    }
    for (int index = 0; rowCount > 0 && index < components.size(); index++) {
      compareComponent(components.get(index), listener);
    }
  }

  /** Reports and forgets the rows from {@code rowCount} on. */
  void truncate(int rowCount, Listener listener) {
    for (; size > rowCount; size--) {
      listener.onEntityChanged(ids[size - 1]);
      ids[size - 1] = 0;
    }
  }

  private void compareComponent(ComponentShadow component, Listener listener) {
    boolean hasDifference = component.isVolatile;
    Arrays.fill(differences, 0, size, hasDifference ? 1 : 0);
    for (int index = 0; !component.isVolatile && index < component.arrays.length; index++) {
      if (component.type.fields.get(index).column() != ReplicatedType.Field.EMBEDDED) {
        hasDifference |= compareField(component, index);
      }
    }
    for (int row = hasDifference ? 0 : size; row < size; row++) {
      if (differences[row] == 0) {
        continue;
      }
      if (component.type.isMultiple) {
        listener.onEntityChanged(ids[row]);
      } else {
        listener.onValueChanged(ids[row], component.type, component.columns, row);
      }
    }
  }

  /** Marks the rows whose field differs, copies the column, and returns whether any row may. */
  @SuppressWarnings("SuspiciousSystemArraycopy")
  private boolean compareField(ComponentShadow component, int index) {
    ReplicatedType.Field field = component.type.fields.get(index);
    Object column = Columns.getArray(component.columns, field.column());
    Object copy = component.arrays[index];
    if (copy == null || Array.getLength(copy) < size) {
      Object grown = Array.newInstance(column.getClass().getComponentType(), ids.length);
      if (copy != null) {
        System.arraycopy(copy, 0, grown, 0, Array.getLength(copy));
      }
      copy = grown;
      component.arrays[index] = grown;
    }
    if (field.type().kind() == ValueType.Kind.ENTITY) {
      ColumnComparison.markChangedIds(
          component.columns, (long[]) column, (long[]) copy, differences, size);
      return true;
    } else if (ColumnComparison.markChangedCells(column, copy, differences, size)) {
      System.arraycopy(column, 0, copy, 0, size);
      return true;
    }
    return false;
  }
}
