package dev.colonnade.ecs.collection;

/**
 * Disjoint doubly linked circular lists of integer nodes. The caller stores the head of each list,
 * and every operation takes constant time.
 */
public final class CircularLists {
  /** The head of an empty list, and the successor of the last node. */
  public static final int NONE = -1;

  /** For each node, its successor and then its predecessor. */
  private final IntArray neighbours = new IntArray(NONE);

  /** Returns the node after {@code node} in the list that starts at {@code head}, or NONE. */
  public int getNext(int head, int node) {
    int next = neighbours.get(node * 2);
    return next == head ? NONE : next;
  }

  /** Returns the node before {@code node}, which for the head is the last one. */
  public int getPrevious(int node) {
    return neighbours.get(node * 2 + 1);
  }

  public boolean contains(int node) {
    return neighbours.get(node * 2) != NONE;
  }

  /** Appends a node that is in no list, and returns the head. */
  public int append(int head, int node) {
    if (head == NONE) {
      connect(node, node);
      return node;
    }
    connect(neighbours.get(head * 2 + 1), node);
    connect(node, head);
    return head;
  }

  /** Inserts a node before {@code successor}, or last if that is NONE, and returns the head. */
  public int insertBefore(int head, int node, int successor) {
    if (successor == NONE) {
      return append(head, node);
    }
    append(successor, node);
    return successor == head ? node : head;
  }

  /** Removes a node of the list, and returns the head. */
  public int remove(int head, int node) {
    int next = neighbours.get(node * 2);
    connect(neighbours.get(node * 2 + 1), next);
    neighbours.set(node * 2, NONE);
    neighbours.set(node * 2 + 1, NONE);
    return next == node ? NONE : head == node ? next : head;
  }

  private void connect(int predecessor, int successor) {
    neighbours.set(predecessor * 2, successor);
    neighbours.set(successor * 2 + 1, predecessor);
  }

  public void copyFrom(CircularLists source) {
    neighbours.copyFrom(source.neighbours);
  }

  public void compact() {
    neighbours.compact();
  }
}
