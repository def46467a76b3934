package dev.colonnade.ecs.spi;

import java.util.List;

/** A table, for tools. Valid until the next change to the world. */
public interface TableView {
  /** Returns its components. A multiple relation among them has no values in this table. */
  List<ComponentDefinition<?, ?>> getComponents();

  /** Returns the columns of the component at {@code position} in {@link #getComponents}. */
  Columns getColumns(int position);

  /** False for a multiple relation in a table of entities, where it is only a tag. */
  boolean hasValues(int position);

  int size();

  int getCapacity();

  /** Returns the size of the table's arrays in bytes, counting four for a reference. */
  long getByteCount();

  /** Returns the id of the row's entity, which for a link is its source. */
  long getId(int row);
}
