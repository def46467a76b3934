package dev.colonnade.ecs.replication.wire;

import dev.colonnade.ecs.spi.Store;

/**
 * A slot is the unit of replication: slot zero holds the resources, and each other one an entity.
 */
public final class Slots {
  public static final int RESOURCES = 0;
  public static final int MAX_SLOT = 1 << Store.ROW_BITS;

  private Slots() {}

  /** An entity id is its generation above a 32-bit index. */
  public static int toSlot(long entityId) {
    return (int) entityId + 1;
  }

  public static int toGeneration(long entityId) {
    return (int) (entityId >>> Integer.SIZE);
  }

  public static long toId(int slot, int generation) {
    return slot == RESOURCES ? 0 : (long) generation << Integer.SIZE | (slot - 1);
  }
}
