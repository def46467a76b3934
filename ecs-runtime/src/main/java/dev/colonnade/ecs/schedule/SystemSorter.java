package dev.colonnade.ecs.schedule;

import dev.colonnade.ecs.schedule.DependencyGraph.Node;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;

/** Sorts systems topologically, and keeps registration order wherever the constraints allow it. */
final class SystemSorter {
  private SystemSorter() {}

  /** Kahn's algorithm. Throws if the graph has a cycle. */
  static List<ScheduledSystem> sortSystems(DependencyGraph graph) {
    int[] priorities = computePriorities(graph.nodes);
    int[] inDegrees = new int[graph.nodes.size()];
    PriorityQueue<Node> ready =
        new PriorityQueue<>((first, second) -> {
          int byPriority =
              Integer.compare(
                  priorities[first.registrationIndex], priorities[second.registrationIndex]);
          return byPriority != 0
              ? byPriority
              : Integer.compare(first.registrationIndex, second.registrationIndex);
        });
    for (Node node : graph.nodes) {
      inDegrees[node.registrationIndex] = node.predecessors.size();
      if (node.predecessors.isEmpty()) {
        ready.add(node);
      }
    }
    List<ScheduledSystem> sorted = new ArrayList<>();
    while (!ready.isEmpty()) {
      Node node = ready.remove();
      sorted.add(node.system);
      for (Node successor : node.successors) {
        if (--inDegrees[successor.registrationIndex] == 0) {
          ready.add(successor);
        }
      }
    }
    for (Node node : graph.nodes) {
      if (inDegrees[node.registrationIndex] != 0) {
        throw createCycleException(node, inDegrees);
      }
    }
    return sorted;
  }

  /**
   * A node's priority is the lowest registration index among itself and the transitive targets of
   * its {@code before} constraints. So the system that declares a constraint is the one that moves.
   */
  private static int[] computePriorities(List<Node> nodes) {
    int[] priorities = new int[nodes.size()];
    Arrays.fill(priorities, Integer.MAX_VALUE);
    Deque<Node> queue = new ArrayDeque<>();
    for (Node root : nodes) {
      queue.add(root);
      while (!queue.isEmpty()) {
        Node node = queue.remove();
        if (priorities[node.registrationIndex] > root.registrationIndex) {
          priorities[node.registrationIndex] = root.registrationIndex;
          queue.addAll(node.declaringPredecessors);
        }
      }
    }
    return priorities;
  }

  /** Follows unsorted predecessors from {@code start} until a node repeats. */
  private static IllegalStateException createCycleException(Node start, int[] inDegrees) {
    Set<Node> visited = new LinkedHashSet<>();
    Node node = start;
    while (visited.add(node)) {
      for (Node predecessor : node.predecessors) {
        if (inDegrees[predecessor.registrationIndex] != 0) {
          node = predecessor;
        }
      }
    }
    List<Node> path = new ArrayList<>(visited);
    StringBuilder cycle = new StringBuilder(node.toString());
    int cycleStartIndex = path.indexOf(node);
    for (int index = path.size() - 1; index >= cycleStartIndex; index--) {
      cycle.append(" -> ").append(path.get(index));
    }
    return new IllegalStateException(
        "The order constraints form a cycle: " + cycle + ". Remove one of these constraints.");
  }
}
