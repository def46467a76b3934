package dev.colonnade.ecs.storage;

import dev.colonnade.ecs.spi.Store;

/**
 * The layout of an entity record, which is one {@code long}: from the lowest bit, the row, the
 * table id, two flags and the generation. A location is the row and table id alone. An entity id is
 * the generation above a 32-bit index; generations start at one, so no id is zero.
 */
public final class EntityRecord {
  /** An entity index or link that does not exist. */
  public static final int NONE = -1;

  /** The table id of an entity that is in no table. */
  public static final int NO_TABLE = 0;

  /** The location of a value that does not exist. */
  public static final long ABSENT = Store.ABSENT;

  /** The entity has queued commands, so its table may not show its current components. */
  public static final long QUEUED = 1L << (Store.ROW_BITS + Store.TABLE_BITS);

  /** The entity is despawned. With no table and no queued command, its index is free. */
  static final long DESPAWNED = QUEUED << 1;

  /** Set in the id of a handle whose entity a restore has removed. No record matches such an id. */
  static final long STALE_ID = 1L << 62;

  static final int GENERATION_SHIFT = Store.ROW_BITS + Store.TABLE_BITS + Store.FLAG_BITS;
  static final long GENERATION_MASK = -1L << GENERATION_SHIFT;
  static final int ROW_MASK = (1 << Store.ROW_BITS) - 1;
  static final long LOCATION_MASK = QUEUED - 1;

  private EntityRecord() {}

  public static int getRow(long record) {
    return Store.getRow(record);
  }

  public static int getTableId(long record) {
    return Store.getTableId(record);
  }

  public static long getLocation(long record) {
    return record & LOCATION_MASK;
  }

  public static long toLocation(int tableId, int row) {
    return (long) tableId << Store.ROW_BITS | row;
  }

  public static int toIndex(long id) {
    return (int) id;
  }

  /** Whether {@code record} is that of the entity {@code id}, alive and with no queued command. */
  public static boolean isSettled(long record, long id) {
    return Store.isSettled(record, id);
  }

  public static boolean hasQueuedCommands(long record) {
    return (record & QUEUED) != 0;
  }

  public static boolean isDespawned(long record) {
    return (record & DESPAWNED) != 0;
  }

  /** Whether the entity is despawned or has queued commands. */
  public static boolean hasAnyFlag(long record) {
    return (record & (QUEUED | DESPAWNED)) != 0;
  }

  static long getGeneration(long record) {
    return record >>> GENERATION_SHIFT;
  }

  /** Names an entity in a message. */
  public static String describe(long id) {
    return "Entity " + toIndex(id) + "v" + ((id & ~STALE_ID) >>> Integer.SIZE);
  }

  /** Returns the exception for an {@code operation} on an entity that no longer exists. */
  public static IllegalStateException createDespawnedException(long id, String operation) {
    return new IllegalStateException(
        "Cannot "
            + operation
            + ": "
            + describe(id)
            + ((id & STALE_ID) == 0
                ? " was despawned."
                : " was despawned by restoring a snapshot that does not contain it.")
            + " Check isAlive() first.");
  }
}
