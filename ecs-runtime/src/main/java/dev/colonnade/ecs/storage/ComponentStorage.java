package dev.colonnade.ecs.storage;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.collection.ColumnArrays;
import dev.colonnade.ecs.spi.Columns;
import dev.colonnade.ecs.spi.ComponentDefinition;
import dev.colonnade.ecs.spi.ComponentSpec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One component in one world: its columns in each table, and its indexes. */
public final class ComponentStorage implements Comparable<ComponentStorage> {
  /** The position in the order of registration. No result may depend on it. */
  public final int id;

  public final ComponentDefinition<?, ?> definition;
  public final boolean isTracked;

  /** Holds the component if it is sparse, otherwise null. */
  public final @Nullable SparseSet sparseSet;

  /** The sources of each target if it is a relation, otherwise null. */
  public final @Nullable RelationIndex relationIndex;

  /**
   * The links if it is a multiple relation, otherwise null. The component itself is then only a
   * tag, which an entity has while it has a link.
   */
  public final @Nullable LinkTable linkTable;

  /** One index for each indexed field. */
  public final ValueIndex[] valueIndexes;

  /** The direct requirements, from the annotation and from {@code world.require}. */
  public final List<ComponentStorage> requirements = new ArrayList<>();

  /** The rows that its adds and removes have moved while {@link EntityIndex#countsMoves}. */
  public long movedRowCount;

  private final Columns[] noColumns;
  private @Nullable Columns[] columnsByTable;

  /** The same as {@link #columnsByTable}, but empty while other rows must not be read. */
  private @Nullable Columns[] readableColumns;

  private boolean isReadable = true;

  ComponentStorage(int id, ComponentDefinition<?, ?> definition, Tables tables) {
    ComponentSpec.Relation relation = definition.getRelation();
    this.id = id;
    this.definition = definition;
    this.isTracked = definition.hasOption(ComponentSpec.Option.TRACKED);
    this.noColumns = definition.createColumnsArray();
    this.columnsByTable = noColumns;
    this.readableColumns = noColumns;
    this.sparseSet =
        definition.hasOption(ComponentSpec.Option.SPARSE)
            ? createSparseSet(tables, Table.Kind.SPARSE)
            : null;
    this.linkTable =
        relation != null && relation.multiple()
            ? new LinkTable(createSparseSet(tables, Table.Kind.LINKS))
            : null;
    this.relationIndex = relation == null ? null : new RelationIndex(relation, linkTable);
    this.valueIndexes = new ValueIndex[definition.getIndexes().size()];
    for (int position = 0; position < valueIndexes.length; position++) {
      valueIndexes[position] = new ValueIndex(definition, definition.getIndexes().get(position));
    }
  }

  private SparseSet createSparseSet(Tables tables, Table.Kind kind) {
    return new SparseSet(
        tables.createTable(List.of(this), kind), tables.entities.modificationCount);
  }

  public boolean isSparse() {
    return sparseSet != null;
  }

  public boolean isMultiple() {
    return linkTable != null;
  }

  /** Whether a relation index or a value index depends on its values. */
  public boolean isIndexed() {
    return relationIndex != null || valueIndexes.length != 0;
  }

  public SparseSet getSparseSet() {
    return Objects.requireNonNull(sparseSet);
  }

  public RelationIndex getRelationIndex() {
    return Objects.requireNonNull(relationIndex);
  }

  public LinkTable getLinkTable() {
    return Objects.requireNonNull(linkTable);
  }

  /** Returns the columns by table id. The array is valid until a table is created. */
  public @Nullable Columns[] getColumnsByTable() {
    return columnsByTable;
  }

  public boolean isIn(int tableId) {
    return findColumns(tableId) != null;
  }

  public @Nullable Columns findColumns(int tableId) {
    @Nullable Columns[] array = columnsByTable;
    return tableId < array.length ? array[tableId] : null;
  }

  @SuppressWarnings("NullAway") // The caller knows that the table has the component.
  public Columns getColumns(int tableId) {
    return columnsByTable[tableId];
  }

  public Columns getColumnsAt(long location) {
    return getColumns(EntityRecord.getTableId(location));
  }

  void setColumns(int tableId, @Nullable Columns columns) {
    if (tableId >= columnsByTable.length) {
      columnsByTable = Arrays.copyOf(columnsByTable, tableId + 1 + tableId / 2);
      setReadable(isReadable);
    }
    columnsByTable[tableId] = columns;
  }

  /** False while a parallel system writes the component. */
  public boolean isReadable() {
    return isReadable;
  }

  public void setReadable(boolean readable) {
    isReadable = readable;
    readableColumns = readable ? columnsByTable : noColumns;
  }

  public @Nullable Columns[] getReadableColumns() {
    return readableColumns;
  }

  public Record read(long location) {
    return definition.read(getColumnsAt(location), EntityRecord.getRow(location));
  }

  /** Stores a value, and records the write for change detection. */
  public void write(long location, Record value) {
    Columns columns = getColumnsAt(location);
    definition.write(columns, EntityRecord.getRow(location), value);
    if (isTracked) {
      Columns.recordWrite(columns, EntityRecord.getRow(location), null);
    }
  }

  /** Copies a value from one location to another, and records the write. */
  public void copyValue(long source, long target) {
    Columns sourceColumns = getColumnsAt(source);
    Columns targetColumns = getColumnsAt(target);
    for (int field = definition.getColumns().size() - 1; field >= 0; field--) {
      ColumnArrays.copyCell(
          Columns.getArray(sourceColumns, field),
          EntityRecord.getRow(source),
          Columns.getArray(targetColumns, field),
          EntityRecord.getRow(target));
    }
    Columns.recordWrite(targetColumns, EntityRecord.getRow(target), null);
  }

  /** Returns the id in the entity field {@code column} of the value at {@code location}. */
  public long readId(long location, int column) {
    return ((long[]) Columns.getArray(getColumnsAt(location), column))
        [EntityRecord.getRow(location)];
  }

  /** Returns the target in a value of this relation. */
  public @Nullable Entity getTarget(Record value) {
    return (Entity) definition.getKey(value, getRelationIndex().options.column());
  }

  /** Returns the fully qualified name, which orders components in the same way in every world. */
  public String getClassName() {
    return definition.type().getName();
  }

  /** Orders the components of one world by id. */
  @Override
  public int compareTo(ComponentStorage other) {
    return Integer.compare(id, other.id);
  }

  @Override
  public String toString() {
    return definition.toString();
  }
}
