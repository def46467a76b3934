package dev.colonnade.ecs.scene.load;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A link between the entities numbered {@code source} and {@code target}, and its line. */
record Edge(int source, int target, int line) {
  /**
   * Returns an edge that is part of a cycle, or null. The edges of one source must be consecutive.
   * The depth-first search is iterative, because a hierarchy may have any depth.
   */
  static @Nullable Edge findCycle(List<Edge> edges, int entityCount) {
    // By entity number, the index of the edge that the search follows next.
    int[] nextEdges = new int[entityCount + 1];
    for (int index = edges.size() - 1; index >= 0; index--) {
      nextEdges[edges.get(index).source] = index;
    }
    boolean[] isOnStack = new boolean[entityCount + 1];
    int[] stack = new int[entityCount + 1];
    for (Edge start : edges) {
      stack[0] = start.source;
      for (int top = 0; top >= 0; ) {
        int number = stack[top];
        int index = nextEdges[number];
        isOnStack[number] = index < edges.size() && edges.get(index).source == number;
        if (isOnStack[number]) {
          int target = edges.get(nextEdges[number]++).target;
          if (isOnStack[target]) {
            return edges.get(nextEdges[target] - 1);
          }
          stack[++top] = target;
        } else {
          top--;
        }
      }
    }
    return null;
  }
}
