package dev.colonnade.ecs.spi;

/** The values of one sparse component by entity index, or of one multiple relation by link. */
public abstract class SparseRows {
  protected SparseRows() {}

  /** Returns the row of the key's value in {@link #getColumns}, or a negative number. */
  public abstract int findRow(int key);

  public abstract Columns getColumns();
}
