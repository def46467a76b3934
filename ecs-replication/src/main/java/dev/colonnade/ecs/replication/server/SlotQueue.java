package dev.colonnade.ecs.replication.server;

/** A FIFO queue of slot numbers. Unlike a queue of references, it needs no GC write barrier. */
final class SlotQueue {
  /** A ring buffer whose length is a power of two. */
  private int[] slots = new int[16];

  private int head;
  private int size;

  int size() {
    return size;
  }

  int getFirst() {
    return slots[head];
  }

  void removeFirst() {
    head = (head + 1) & (slots.length - 1);
    size--;
  }

  void addLast(int slot) {
    if (size == slots.length) {
      int[] grown = new int[size * 2];
      System.arraycopy(slots, head, grown, 0, size - head);
      System.arraycopy(slots, 0, grown, size - head, head);
      slots = grown;
      head = 0;
    }
    slots[(head + size++) & (slots.length - 1)] = slot;
  }
}
