package dev.colonnade.benchmarks.workload;

/** The hierarchy's layout: trees of a root and nine levels of eleven nodes, parents first. */
public final class TreeLayout {
  private static final int NODES_PER_LEVEL = 11;
  private static final int NODES_PER_TREE = 1 + 9 * NODES_PER_LEVEL;

  private TreeLayout() {}

  public static boolean isRoot(int index) {
    return index % NODES_PER_TREE == 0;
  }

  /** The parent of a node that is not a root. */
  public static int getParentIndex(int index) {
    int descendantIndex = index % NODES_PER_TREE - 1;
    if (descendantIndex < NODES_PER_LEVEL) {
      return index - descendantIndex - 1;
    }
    int indexInLevel = descendantIndex % NODES_PER_LEVEL;
    return index - indexInLevel - NODES_PER_LEVEL + indexInLevel / 2;
  }
}
