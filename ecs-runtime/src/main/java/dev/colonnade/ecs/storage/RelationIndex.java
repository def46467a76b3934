package dev.colonnade.ecs.storage;

import dev.colonnade.ecs.collection.CircularLists;
import dev.colonnade.ecs.collection.IntArray;
import dev.colonnade.ecs.collection.IntList;
import dev.colonnade.ecs.collection.LongIntMap;
import dev.colonnade.ecs.spi.ComponentSpec;
import org.jspecify.annotations.Nullable;

/**
 * The links of one relation by target, each target's in link order. It reflects every call at once,
 * even while the change is queued. For a single-target relation a link is its source's entity
 * index; for a multiple relation the {@link LinkTable} numbers the links.
 */
public final class RelationIndex {
  private static final int NONE = EntityRecord.NONE;

  public final ComponentSpec.Relation options;

  private final @Nullable LinkTable linkTable;

  /** By link, the index of its target. */
  private final IntArray targets = new IntArray(NONE);

  /** By target index, its first link. */
  private final IntArray firstLinks = new IntArray(NONE);

  /** By target index, the number of its links. */
  private final IntArray linkCounts = new IntArray(0);

  private final CircularLists linksByTarget = new CircularLists();
  private int size;
  private int insertionCount;

  RelationIndex(ComponentSpec.Relation options, @Nullable LinkTable linkTable) {
    this.options = options;
    this.linkTable = linkTable;
  }

  public boolean isEmpty() {
    return size == 0;
  }

  /** Changes whenever a link is inserted or the index is restored. */
  public int getInsertionCount() {
    return insertionCount;
  }

  public int getSource(int link) {
    return linkTable == null ? link : linkTable.getSource(link);
  }

  /** Returns the index of the link's target, or NONE if the link is not in this index. */
  public int getTarget(int link) {
    return targets.get(link);
  }

  public int getFirstLink(int target) {
    return firstLinks.get(target);
  }

  /** Returns the next link to the same target, or NONE. */
  public int getNextLink(int link) {
    return linksByTarget.getNext(getFirstLink(getTarget(link)), link);
  }

  public int getLinkCount(int target) {
    return linkCounts.get(target);
  }

  /** Returns the link from {@code source} to {@code target}, or NONE. */
  public int findLink(int source, int target) {
    if (linkTable != null) {
      return linkTable.findLink(source, target);
    }
    return getTarget(source) == target ? source : NONE;
  }

  /** Makes a link the last of {@code target}, unless it points there already. */
  public void addLink(int link, int target) {
    if (getTarget(link) != target) {
      removeLink(link);
      insertLink(link, target, NONE);
    }
  }

  /** Moves a link to {@code position} among its target's links. Linear in {@code position}. */
  public void moveLink(int link, int position) {
    int target = getTarget(link);
    removeLink(link);
    int successor = position == getLinkCount(target) ? NONE : getFirstLink(target);
    for (int step = 0; successor != NONE && step < position; step++) {
      successor = getNextLink(successor);
    }
    insertLink(link, target, successor);
  }

  private void insertLink(int link, int target, int successor) {
    targets.set(link, target);
    firstLinks.set(target, linksByTarget.insertBefore(getFirstLink(target), link, successor));
    linkCounts.increment(target, 1);
    size++;
    insertionCount++;
  }

  /** Removes a link if it is in this index. */
  public void removeLink(int link) {
    int target = getTarget(link);
    if (target != NONE) {
      firstLinks.set(target, linksByTarget.remove(getFirstLink(target), link));
      linkCounts.increment(target, -1);
      targets.set(link, NONE);
      size--;
    }
  }

  /** Removes every link that starts at {@code source}. */
  public void removeLinksFrom(int source) {
    if (linkTable == null) {
      removeLink(source);
      return;
    }
    for (int link = linkTable.findFirstLiveLink(source);
        link != NONE;
        link = linkTable.getNextLink(link)) {
      removeLink(link);
    }
  }

  /** Whether a link from {@code source} to {@code target} would close a cycle. */
  public boolean wouldCloseCycle(int source, int target) {
    if (source == target || getLinkCount(source) == 0) {
      return source == target;
    }
    return linkTable == null ? isAncestor(source, target) : isReachable(linkTable, target, source);
  }

  /**
   * Walks up from {@code descendant}, for at most as many steps as the tree below {@code ancestor}
   * has entities. So a deep chain is built in linear time from either end.
   */
  private boolean isAncestor(int ancestor, int descendant) {
    int below = ancestor;
    for (int above = descendant; above != NONE && below != NONE; above = getTarget(above)) {
      if (above == ancestor) {
        return true;
      }
      below = getNextInTree(below, ancestor);
    }
    return false;
  }

  private boolean isReachable(LinkTable links, int start, int goal) {
    LongIntMap visited = new LongIntMap();
    IntList stack = new IntList();
    stack.add(start);
    while (!stack.isEmpty()) {
      for (int link = links.getFirstLink(stack.removeLast());
          link != NONE;
          link = links.getNextLink(link)) {
        int target = getTarget(link);
        if (target == goal) {
          return true;
        } else if (target != NONE && visited.get(target) == LongIntMap.ABSENT) {
          visited.put(target, 0);
          stack.add(target);
        }
      }
    }
    return false;
  }

  /** Returns the next entity in a pre-order walk of an acyclic single-target relation, or NONE. */
  public int getNextInTree(int entity, int root) {
    int next = getFirstLink(entity);
    for (int ancestor = entity; next == NONE && ancestor != root; ancestor = getTarget(ancestor)) {
      next = getNextLink(ancestor);
    }
    return next;
  }

  void copyFrom(RelationIndex source) {
    if (size + source.size != 0) {
      targets.copyFrom(source.targets);
      firstLinks.copyFrom(source.firstLinks);
      linkCounts.copyFrom(source.linkCounts);
      linksByTarget.copyFrom(source.linksByTarget);
      size = source.size;
      insertionCount++;
    }
  }

  void compact() {
    targets.compact();
    firstLinks.compact();
    linkCounts.compact();
    linksByTarget.compact();
  }
}
