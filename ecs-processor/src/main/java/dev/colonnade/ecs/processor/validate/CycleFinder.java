package dev.colonnade.ecs.processor.validate;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Finds the cycles of a directed graph without recursion. */
final class CycleFinder {
  private CycleFinder() {}

  /**
   * Cycles among the nodes reachable from {@code roots}: at least one for each strongly connected
   * component. Each lists its nodes in order, with the first repeated at the end.
   */
  static <N> List<List<N>> findCycles(Collection<N> roots, Function<N, List<N>> successors) {
    List<List<N>> cycles = new ArrayList<>();
    Set<N> visited = new HashSet<>();
    List<N> path = new ArrayList<>();
    Map<N, Integer> depthOnPath = new HashMap<>();
    // The unvisited nodes: first the roots, then the successors of each node on the path.
    Deque<Iterator<N>> unvisited = new ArrayDeque<>(List.of(roots.iterator()));
    while (!path.isEmpty() || unvisited.getLast().hasNext()) {
      if (!unvisited.getLast().hasNext()) {
        unvisited.removeLast();
        depthOnPath.remove(path.removeLast());
        continue;
      }
      N node = unvisited.getLast().next();
      Integer depth = depthOnPath.get(node);
      if (depth != null) {
        cycles.add(
            Stream.concat(path.subList(depth, path.size()).stream(), Stream.of(node)).toList());
      } else if (visited.add(node)) {
        depthOnPath.put(node, path.size());
        path.add(node);
        unvisited.addLast(successors.apply(node).iterator());
      }
    }
    return cycles;
  }
}
