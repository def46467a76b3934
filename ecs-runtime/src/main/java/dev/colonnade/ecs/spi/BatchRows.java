package dev.colonnade.ecs.spi;

import dev.colonnade.ecs.Entity;
import org.jspecify.annotations.Nullable;

/** The rows of one table that a batch hands to the user. Each method checks its {@code row}. */
public interface BatchRows {
  int size();

  /** Returns the columns of a term, or null if an optional term is absent. */
  @Nullable Columns getColumns(int term);

  /** As {@link #getColumns}, and records a write to every row. */
  @Nullable Columns getWritableColumns(int term);

  int[] getSlotFields(int term);

  Entity getEntity(int row);

  long getId(int row);

  boolean isAlive(int row);

  /**
   * Passes the rows of each written component through its declared canonical constructor. A row
   * that the constructor rejects gets its previous value back, and the first exception is thrown.
   */
  void validateWrites();
}
