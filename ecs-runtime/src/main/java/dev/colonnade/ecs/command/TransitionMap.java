package dev.colonnade.ecs.command;

import org.jspecify.annotations.Nullable;

/** A hash map of transitions, by the identity of their owner and by their key. */
final class TransitionMap {
  /** Open addressing. At most an eighth full, so most reads probe one slot. */
  private @Nullable Transition[] slots = new Transition[64];

  private int size;

  @SuppressWarnings("ReferenceEquality")
  @Nullable Transition get(Object owner, long key) {
    @Nullable Transition[] array = slots;
    Transition first = array[hash(owner, key) & (array.length - 1)];
    return first != null && first.owner == owner && first.key == key ? first : probe(owner, key);
  }

  /** Separate from {@link #get}, so that the JIT does not copy a loop into every caller. */
  @SuppressWarnings("ReferenceEquality")
  private @Nullable Transition probe(Object owner, long key) {
    @Nullable Transition[] array = slots;
    for (int slot = hash(owner, key); ; slot++) {
      Transition transition = array[slot & (array.length - 1)];
      if (transition == null || (transition.owner == owner && transition.key == key)) {
        return transition;
      }
    }
  }

  /** Adds a transition that is absent, and returns it. */
  Transition put(Transition transition) {
    if (++size * 8 > slots.length) {
      @Nullable Transition[] oldSlots = slots;
      slots = new Transition[oldSlots.length * 2];
      for (Transition kept : oldSlots) {
        if (kept != null) {
          insert(kept);
        }
      }
    }
    insert(transition);
    return transition;
  }

  private void insert(Transition transition) {
    int slot = hash(transition.owner, transition.key);
    while (slots[slot & (slots.length - 1)] != null) {
      slot++;
    }
    slots[slot & (slots.length - 1)] = transition;
  }

  int size() {
    return size;
  }

  void clear() {
    slots = new Transition[64];
    size = 0;
  }

  private static int hash(Object owner, long key) {
    return System.identityHashCode(owner) + Integer.rotateLeft((int) key * 0x9E3779B9, 12);
  }
}
