package dev.colonnade.ecs.schedule;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Resolves the systems' order constraints into edges between systems of the same phase. */
final class DependencyGraph {
  /** A system and its edges. */
  static final class Node {
    final ScheduledSystem system;
    final int registrationIndex;
    final int phaseIndex;
    final List<Node> predecessors = new ArrayList<>();
    final List<Node> successors = new ArrayList<>();

    /** The predecessors whose own {@code before} constraint created the edge. */
    final List<Node> declaringPredecessors = new ArrayList<>();

    private Node(ScheduledSystem system, int registrationIndex, int phaseIndex) {
      this.system = system;
      this.registrationIndex = registrationIndex;
      this.phaseIndex = phaseIndex;
    }

    @Override
    public String toString() {
      return system.spec.qualifiedName();
    }
  }

  /** In registration order. */
  final List<Node> nodes = new ArrayList<>();

  private final Map<SystemId, Node> nodeById = new HashMap<>();
  private final Map<String, List<Node>> nodesByName = new HashMap<>();
  private final Map<@Nullable Object, List<Node>> nodesByModuleKey = new HashMap<>();

  /** Throws on an unknown phase or name, and on a constraint that contradicts the phase order. */
  DependencyGraph(
      List<ScheduledSystem> systems, PhaseOrder phaseOrder, Predicate<Object> isModuleImported) {
    for (ScheduledSystem system : systems) {
      SystemSpec spec = system.spec;
      int phaseIndex = phaseOrder.getIndex(spec.phase(), "Cannot schedule " + spec.qualifiedName());
      Node node = new Node(system, nodes.size(), phaseIndex);
      nodes.add(node);
      nodeById.put(spec.id(), node);
      nodesByName.computeIfAbsent(spec.id().name(), _ -> new ArrayList<>()).add(node);
      nodesByModuleKey.computeIfAbsent(system.getModuleKey(), _ -> new ArrayList<>()).add(node);
    }
    for (Node node : nodes) {
      for (OrderConstraint constraint : node.system.spec.constraints()) {
        Object moduleKey = constraint.moduleKey();
        if (moduleKey == null || isModuleImported.test(moduleKey)) {
          resolveTargets(node, constraint).forEach(target -> addEdge(node, constraint, target));
        }
      }
    }
  }

  private List<Node> resolveTargets(Node node, OrderConstraint constraint) {
    Object moduleKey = constraint.moduleKey();
    String name = constraint.systemName();
    List<Node> searched =
        moduleKey == null ? nodes : nodesByModuleKey.getOrDefault(moduleKey, List.of());
    if (name == null) {
      List<Node> targets = new ArrayList<>(searched);
      targets.removeIf(target -> target == node || target.phaseIndex != node.phaseIndex);
      return List.copyOf(targets);
    }
    SystemId id = new SystemId(moduleKey == null ? node.system.getModuleKey() : moduleKey, name);
    Node exactMatch = nodeById.get(id);
    if (exactMatch != null) {
      return List.of(exactMatch);
    }
    if (node.system.removedTargets.contains(id)) {
      return List.of();
    }
    if (moduleKey == null) {
      List<Node> matches = nodesByName.getOrDefault(name, List.of());
      if (matches.size() > 1) {
        throw createUnresolvedException(
            node,
            constraint,
            "several systems have that name. Pass the module of one of " + matches);
      }
      if (matches.size() == 1
          || node.system.removedTargets.stream().anyMatch(removed -> removed.name().equals(name))) {
        return matches;
      }
    }
    throw createUnresolvedException(
        node, constraint, "there is no such system. Name one of " + searched);
  }

  private static IllegalStateException createUnresolvedException(
      Node node, OrderConstraint constraint, String cause) {
    return new IllegalStateException(
        node
            + " must run "
            + (constraint.isAfter() ? "after" : "before")
            + " \""
            + constraint.systemName()
            + "\", but "
            + cause
            + ".");
  }

  private static void addEdge(Node node, OrderConstraint constraint, Node target) {
    Node predecessor = constraint.isAfter() ? target : node;
    Node successor = constraint.isAfter() ? node : target;
    if (predecessor.phaseIndex > successor.phaseIndex) {
      throw new IllegalStateException(
          predecessor
              + " must run before "
              + successor
              + ", but its phase "
              + predecessor.system.spec.phase()
              + " runs after "
              + successor.system.spec.phase()
              + ". Change the phase of one of them, or remove the constraint.");
    }
    if (predecessor.phaseIndex == successor.phaseIndex) {
      predecessor.successors.add(successor);
      successor.predecessors.add(predecessor);
      if (!constraint.isAfter()) {
        successor.declaringPredecessors.add(predecessor);
      }
    }
  }
}
