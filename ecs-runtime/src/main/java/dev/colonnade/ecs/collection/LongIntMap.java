package dev.colonnade.ecs.collection;

/** A hash map from long keys to non-negative ints, with linear probing and no boxing. */
public final class LongIntMap {
  /** The value of a key that is absent. */
  public static final int ABSENT = -1;

  private static final int MIN_LENGTH = 4;

  /** Each key is followed by its value plus one, so zero marks a free slot. At most half full. */
  private long[] slots = new long[MIN_LENGTH];

  private int size;

  public int size() {
    return size;
  }

  public int get(long key) {
    return (int) slots[findSlot(slots, key) + 1] - 1;
  }

  public void put(long key, int value) {
    int slot = findSlot(slots, key);
    boolean isNew = slots[slot + 1] == 0;
    slots[slot] = key;
    slots[slot + 1] = value + 1L;
    if (isNew && ++size * 4L > slots.length) {
      rehash(slots.length * 2);
    }
  }

  /** Removes a key if it is present, and closes the gap in its probe sequence. */
  public void remove(long key) {
    int mask = slots.length - 1;
    int gap = findSlot(slots, key);
    if (slots[gap + 1] == 0) {
      return;
    }
    for (int slot = (gap + 2) & mask; slots[slot + 1] != 0; slot = (slot + 2) & mask) {
      if (((slot - getHomeSlot(slots[slot], mask)) & mask) >= ((slot - gap) & mask)) {
        slots[gap] = slots[slot];
        slots[gap + 1] = slots[slot + 1];
        gap = slot;
      }
    }
    slots[gap + 1] = 0;
    size--;
  }

  /** Returns the keys in no particular order. */
  public long[] copyKeys() {
    long[] keys = new long[size];
    for (int slot = 0, count = 0; count < size; slot += 2) {
      if (slots[slot + 1] != 0) {
        keys[count++] = slots[slot];
      }
    }
    return keys;
  }

  public void copyFrom(LongIntMap source) {
    if (slots.length != source.slots.length) {
      slots = new long[source.slots.length];
    }
    System.arraycopy(source.slots, 0, slots, 0, slots.length);
    size = source.size;
  }

  public void compact() {
    rehash(Math.max(MIN_LENGTH, Integer.highestOneBit(size) * 8));
  }

  private void rehash(int length) {
    long[] oldSlots = slots;
    slots = new long[length];
    for (int oldSlot = 0; oldSlot < oldSlots.length; oldSlot += 2) {
      if (oldSlots[oldSlot + 1] != 0) {
        System.arraycopy(oldSlots, oldSlot, slots, findSlot(slots, oldSlots[oldSlot]), 2);
      }
    }
  }

  private static int findSlot(long[] slots, long key) {
    int mask = slots.length - 1;
    int slot = getHomeSlot(key, mask);
    while (slots[slot + 1] != 0 && slots[slot] != key) {
      slot = (slot + 2) & mask;
    }
    return slot;
  }

  /** Fibonacci hashing: the highest bits of the product depend on every bit of the key. */
  private static int getHomeSlot(long key, int mask) {
    return (int) ((key * 0x9E3779B97F4A7C15L) >>> Long.numberOfLeadingZeros(mask)) & ~1;
  }
}
