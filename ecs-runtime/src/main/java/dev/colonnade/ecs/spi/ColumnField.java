package dev.colonnade.ecs.spi;

import dev.colonnade.ecs.ComponentField;
import dev.colonnade.ecs.Entity;
import java.lang.reflect.Array;
import org.jspecify.annotations.Nullable;

/** A field of a component, read and written through its column. */
final class ColumnField implements ComponentField {
  private final ComponentDefinition<?, ?> component;
  private final int column;
  private final Class<?> type;
  private final boolean isKey;

  ColumnField(ComponentDefinition<?, ?> component, int column) {
    this.component = component;
    this.column = column;
    this.type = component.getColumns().get(column).type();
    this.isKey = component.isKeyColumn(column);
  }

  @Override
  public String name() {
    return component.getColumns().get(column).name();
  }

  @Override
  public Class<?> type() {
    return type;
  }

  @Override
  public @Nullable Object get(Entity entity) {
    Store store = Backend.getStore(entity, component);
    long location = store.locate(store.toId(entity));
    return readCell(component, store.getColumns(location), column, Store.getRow(location));
  }

  static @Nullable Object readCell(
      ComponentDefinition<?, ?> component, Columns columns, int column, int row) {
    Object array = Columns.getArray(columns, column);
    return component.getColumns().get(column).type() == Entity.class
        ? Columns.findEntity(columns, ((long[]) array)[row])
        : Array.get(array, row);
  }

  @Override
  public void set(Entity entity, @Nullable Object value) {
    Store store = Backend.getStore(entity, component);
    if (isKey) {
      throw createRejection(
          entity,
          "it is indexed or a relation's target. Use entity.set(new " + component + "(...)).");
    }
    long location = store.locateForWrite(store.toId(entity));
    Columns columns = store.getColumns(location);
    int row = Store.getRow(location);
    boolean isValidated = component.hasOption(ComponentSpec.Option.VALIDATED);
    Object previous = isValidated ? readCell(component, columns, column, row) : null;
    if (!tryWriteCell(columns, row, value)) {
      throw createRejection(
          entity,
          "it takes a "
              + type.getSimpleName()
              + ", not "
              + (value == null ? "null" : "a " + value.getClass().getSimpleName())
              + ".");
    }
    if (isValidated) {
      try {
        component.revalidateRow(columns, row);
      } catch (Throwable failure) {
        tryWriteCell(columns, row, previous);
        throw failure;
      }
    }
    Columns.recordWrite(columns, row, null);
  }

  /** Returns false, and writes nothing, if {@code value} is not of the field's type. */
  private boolean tryWriteCell(Columns columns, int row, @Nullable Object value) {
    Object array = Columns.getArray(columns, column);
    if (!type.isPrimitive()) {
      if (value != null && !type.isInstance(value)) {
        return false;
      } else if (array instanceof long[] ids) {
        ids[row] = Columns.toId(columns, (Entity) value);
      } else {
        ((Object[]) array)[row] = value;
      }
    } else if (array instanceof float[] cells && value instanceof Float boxed) {
      cells[row] = boxed;
    } else if (array instanceof int[] cells && value instanceof Integer boxed) {
      cells[row] = boxed;
    } else if (array instanceof long[] cells && value instanceof Long boxed) {
      cells[row] = boxed;
    } else if (array instanceof double[] cells && value instanceof Double boxed) {
      cells[row] = boxed;
    } else if (array instanceof boolean[] cells && value instanceof Boolean boxed) {
      cells[row] = boxed;
    } else if (array instanceof byte[] cells && value instanceof Byte boxed) {
      cells[row] = boxed;
    } else if (array instanceof short[] cells && value instanceof Short boxed) {
      cells[row] = boxed;
    } else if (array instanceof char[] cells && value instanceof Character boxed) {
      cells[row] = boxed;
    } else {
      return false;
    }
    return true;
  }

  private IllegalArgumentException createRejection(Entity entity, String reason) {
    return new IllegalArgumentException("Cannot set " + this + " of " + entity + ": " + reason);
  }

  @Override
  public String toString() {
    return component + "." + name();
  }
}
