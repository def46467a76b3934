package dev.colonnade.ecs.inspector.access;

import dev.colonnade.ecs.ComponentType;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.spi.Backend;
import dev.colonnade.ecs.spi.Columns;
import dev.colonnade.ecs.spi.ComponentDefinition;
import dev.colonnade.ecs.spi.Store;
import java.lang.reflect.Array;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Identifies one value of an entity: a component or, if {@code linkTarget} is not null, one link of
 * a multiple relation. Call it on the world's thread, outside any scope.
 */
public record StoredValue(
    Entity entity, ComponentType<?, ?> component, @Nullable Entity linkTarget) {

  public boolean isPresent() {
    return linkTarget == null
        ? entity.has(component.type())
        : entity.has(component.type(), linkTarget);
  }

  public void removeFromEntity() {
    if (linkTarget == null) {
      entity.remove(component.type());
    } else {
      entity.remove(component.type(), linkTarget);
    }
  }

  public @Nullable Object readField(int fieldIndex) {
    long location = locateValue();
    Columns columns = getStore().getColumns(location);
    Object cell = RuntimeAccess.readCell(columns, fieldIndex, Store.getRow(location));
    return isEntityField(fieldIndex) && cell instanceof Long id
        ? Columns.findEntity(columns, id)
        : cell;
  }

  /**
   * Stores each field's current cell in {@code cells}, and returns whether any differed. Numbers
   * are compared by value, and objects by identity, so no code of the game runs.
   */
  @SuppressWarnings("ReferenceEquality")
  public boolean refreshCells(@Nullable Object[] cells) {
    long location = locateValue();
    Columns columns = getStore().getColumns(location);
    boolean differs = false;
    for (int index = 0; index < cells.length; index++) {
      Object cell = RuntimeAccess.readCell(columns, index, Store.getRow(location));
      boolean isReference = Columns.getArray(columns, index) instanceof Object[];
      if (isReference ? cell != cells[index] : !Objects.equals(cell, cells[index])) {
        cells[index] = cell;
        differs = true;
      }
    }
    return differs;
  }

  /**
   * Constructs the record with one field replaced by {@code fieldValue}, so that its constructor
   * validates it. The world is unchanged afterwards.
   */
  public Record constructWithField(int fieldIndex, @Nullable Object fieldValue) {
    long location = locateValue();
    Columns columns = getStore().getColumns(location);
    Object column = Columns.getArray(columns, fieldIndex);
    int row = Store.getRow(location);
    Object previousCell = Array.get(column, row);
    Array.set(
        column,
        row,
        isEntityField(fieldIndex)
            ? (Object) Columns.toId(columns, (Entity) fieldValue)
            : fieldValue);
    try {
      return getDefinition().read(columns, row);
    } finally {
      Array.set(column, row, previousCell);
    }
  }

  /** Whether {@code record} has another relation target or indexed field than the stored value. */
  public boolean hasDifferentKey(Record record) {
    ComponentDefinition<?, ?> definition = getDefinition();
    return IntStream.range(0, definition.getColumns().size())
        .filter(definition::isKeyColumn)
        .anyMatch(index -> !Objects.equals(definition.getKey(record, index), readField(index)));
  }

  /** Identifies the link of a multiple relation that {@code source.set(link)} writes. */
  public static StoredValue identifyLink(Entity source, ComponentType<?, ?> relation, Record link) {
    int targetIndex = RuntimeAccess.getTargetFieldIndex(relation);
    return new StoredValue(
        source,
        relation,
        (Entity) ((ComponentDefinition<?, ?>) relation).getKey(link, targetIndex));
  }

  /** Writes as a ref does. {@link #hasDifferentKey} must be false for {@code record}. */
  public void overwriteInPlace(Record record) {
    long location = locateValue();
    Columns columns = getStore().getColumns(location);
    getDefinition().write(columns, Store.getRow(location), record);
    Columns.recordWrite(columns, Store.getRow(location), null);
  }

  private long locateValue() {
    return linkTarget == null
        ? getStore().locate(entity.id())
        : Backend.of(entity.world())
            .getDebugAccess()
            .locateLink(getDefinition(), entity.id(), linkTarget.id());
  }

  private boolean isEntityField(int fieldIndex) {
    return getDefinition().getColumns().get(fieldIndex).type() == Entity.class;
  }

  private Store getStore() {
    return Backend.getStore(entity, getDefinition());
  }

  private ComponentDefinition<?, ?> getDefinition() {
    return (ComponentDefinition<?, ?>) component;
  }
}
