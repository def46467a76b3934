package dev.colonnade.ecs.collection;

import org.jspecify.annotations.Nullable;

/**
 * An identity hash map from classes, for hot paths. Reads do not modify it, and it has no order.
 */
public final class ClassMap<V> {
  private static final Object[] EMPTY = new Object[2];

  /** Each key is followed by its value. At most an eighth full, so most reads probe one slot. */
  private @Nullable Object[] slots = EMPTY;

  private int size;

  @SuppressWarnings("unchecked")
  public @Nullable V get(Class<?> key) {
    @Nullable Object[] array = slots;
    int mask = array.length - 1;
    int slot = (System.identityHashCode(key) << 1) & mask;
    return (V) array[((array[slot] == key ? slot : findSlot(array, key)) + 1) & mask];
  }

  /** Adds a key that is absent. */
  public void put(Class<?> key, V value) {
    if (++size * 16 > slots.length) {
      @Nullable Object[] oldSlots = slots;
      slots = new Object[Math.max(16, oldSlots.length * 4)];
      for (int slot = 0; slot < oldSlots.length; slot += 2) {
        if (oldSlots[slot] != null) {
          insert(oldSlots[slot], oldSlots[slot + 1]);
        }
      }
    }
    insert(key, value);
  }

  private void insert(Object key, @Nullable Object value) {
    int slot = findSlot(slots, key);
    slots[slot] = key;
    slots[slot + 1] = value;
  }

  @SuppressWarnings("ReferenceEquality") // A key is a Class, which has one instance.
  private static int findSlot(@Nullable Object[] slots, Object key) {
    int mask = slots.length - 1;
    int slot = (System.identityHashCode(key) << 1) & mask;
    while (slots[slot] != key && slots[slot] != null) {
      slot = (slot + 2) & mask;
    }
    return slot;
  }
}
