package dev.colonnade.ecs.spi;

import dev.colonnade.ecs.Entity;
import org.jspecify.annotations.Nullable;

/** The entities of one table. */
public abstract class Rows {
  protected Rows() {}

  public abstract int size();

  /** Whether the entity in {@code row} is despawned, and is removed at the next flush. */
  public abstract boolean isDespawnPending(int row);

  /** Whether {@link #isDespawnPending} is true for any row. */
  public abstract boolean hasPendingDespawns();

  /** Returns the handle of a row's entity. Only the first call for an entity allocates. */
  public abstract Entity getEntity(int row);

  /** Returns the entity indices by row. The array is valid until the next structural change. */
  public abstract int[] getKeys();

  /** Creates the handle of every row, and returns the handles by entity index. */
  public abstract @Nullable Entity[] cacheEntities();
}
