package dev.colonnade.ecs.spi;

import dev.colonnade.ecs.ComponentField;
import dev.colonnade.ecs.ComponentType;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The base class of each generated component type. It moves values between records and columns. */
public abstract class ComponentDefinition<T extends Record, R> extends RecordDefinition<T>
    implements ComponentType<T, R>, TermType {
  private final int typeIndex = Definitions.allocateTypeIndex();
  private final ComponentSpec<T> spec;
  private final List<ComponentSpec.Column> columns;
  private final int options;

  protected ComponentDefinition(ComponentSpec<T> spec) {
    super(spec.type, spec.key, spec.serialKey, spec.aliases);
    this.spec = spec;
    this.columns = List.copyOf(spec.columns);
    this.options = spec.options;
  }

  @Override
  public final List<ComponentField> fields() {
    List<ComponentField> fields = new ArrayList<>();
    for (int column = 0; column < columns.size(); column++) {
      fields.add(new ColumnField(this, column));
    }
    return List.copyOf(fields);
  }

  @Override
  public final boolean showInEditor() {
    return hasOption(ComponentSpec.Option.SHOW_IN_EDITOR);
  }

  /** Returns a small number that is unique in the process. No result may depend on its value. */
  public final int getTypeIndex() {
    return typeIndex;
  }

  public final List<ComponentSpec.Column> getColumns() {
    return columns;
  }

  public final List<ComponentSpec.Index> getIndexes() {
    return spec.indexes;
  }

  /** Returns null for a component that is no relation. */
  public final ComponentSpec.@Nullable Relation getRelation() {
    return spec.relation;
  }

  @SuppressWarnings("EnumOrdinal") // Options are a bit set.
  public final boolean hasOption(ComponentSpec.Option option) {
    return (options & 1 << option.ordinal()) != 0;
  }

  public final boolean providesSlot(Class<?> slot) {
    return spec.slots.contains(slot);
  }

  /** Whether the column is a relation's target or indexed, so that only {@code set} changes it. */
  public final boolean isKeyColumn(int column) {
    for (ComponentSpec.Index index : spec.indexes) {
      if (index.column() == column) {
        return true;
      }
    }
    return spec.relation != null && spec.relation.column() == column;
  }

  /** Returns the field of {@code value} for a key column of an integral type. */
  public long getLongKey(Record value, int column) {
    throw new IllegalArgumentException(this + " has no integral key in column " + column + ".");
  }

  /** Returns the field of {@code value} for any key column, boxed if it is primitive. */
  public @Nullable Object getKey(Record value, int column) {
    throw new IllegalArgumentException(this + " has no key in column " + column + ".");
  }

  /**
   * Passes a row that was written in place through the canonical constructor, and stores the
   * result. If it throws, it has not changed the row, and the caller must undo its write.
   */
  public final void revalidateRow(Columns columns, int row) {
    T value = read(columns, row);
    for (int column = 0; column < this.columns.size(); column++) {
      if (isKeyColumn(column)
          && !Objects.equals(
              getKey(value, column), ColumnField.readCell(this, columns, column, row))) {
        throw new IllegalArgumentException(
            "Cannot write "
                + this
                + " in place: its constructor changes the field "
                + this.columns.get(column).name()
                + ", which is indexed or a relation's target. Use entity.set("
                + value
                + ").");
      }
    }
    long[] hiddenIds = findHiddenIds(columns, row);
    write(columns, row, value);
    for (int column = 0; hiddenIds != null && column < hiddenIds.length; column++) {
      if (hiddenIds[column] != 0
          && Columns.getArray(columns, column) instanceof long[] ids
          && ids[row] == 0) {
        ids[row] = hiddenIds[column];
      }
    }
  }

  /**
   * Returns by column the ids that read as null now, but not in remove callbacks, or null if none.
   */
  private long @Nullable [] findHiddenIds(Columns columns, int row) {
    long[] hiddenIds = null;
    for (int column = 0; column < this.columns.size(); column++) {
      long id =
          this.columns.get(column).type() == Entity.class
              ? ((long[]) Columns.getArray(columns, column))[row]
              : 0;
      if (id != 0 && Columns.toVisibleId(columns, id) == 0) {
        hiddenIds = hiddenIds == null ? new long[this.columns.size()] : hiddenIds;
        hiddenIds[column] = id;
      }
    }
    return hiddenIds;
  }

  /** Returns the components that the annotation requires. */
  public List<ComponentType<?, ?>> getRequirements() {
    return List.of();
  }

  /** Registers the record's hooks. Called once for each world. */
  public void addHooks(World world) {}

  public abstract Columns createColumns();

  /** Returns an empty array whose element type is the class of {@link #createColumns}. */
  public abstract Columns[] createColumnsArray();

  public abstract Lookup createLookup(Store store);

  /** Returns a ref that follows the entity. Throws if the entity or the component is gone. */
  public abstract R createRef(Store store, Entity entity);

  public abstract T read(Columns columns, int row);

  /** Stores every field of {@code value}, or none if it throws. Records no change. */
  public abstract void write(Columns columns, int row, Record value);

  /** Passes a cursor on one row to {@code edit}, and then closes the cursor. */
  public abstract void edit(Columns columns, int row, Consumer<? super R> edit);
}
