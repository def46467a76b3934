package dev.colonnade.ecs.spi;

import dev.colonnade.ecs.Entity;

/** The rows that {@code spawnMany} is filling, numbered from zero. */
public interface NewRows {
  int size();

  /** Returns the columns of the bundle's component at {@code position}. */
  Columns getColumns(int position);

  Entity getEntity(int row);
}
