package dev.colonnade.ecs.tests.model;

import java.util.ArrayList;
import java.util.List;

/** The components of one entity. */
final class ComponentSet {
  final List<ComponentInstance> instances = new ArrayList<>();

  /** Returns the instance of {@code kind}, or null. */
  ComponentInstance findInstance(ComponentKind kind) {
    for (ComponentInstance instance : instances) {
      if (instance.kind == kind) {
        return instance;
      }
    }
    return null;
  }

  /** Returns the instance that setting {@code value} overwrites, or null. */
  ComponentInstance findOverwritten(Value value) {
    return instances.stream()
        .filter(instance -> instance.value.conflictsWith(value))
        .findFirst()
        .orElse(null);
  }

  List<ComponentInstance> listInstances(ComponentKind kind) {
    return instances.stream().filter(instance -> instance.kind == kind).toList();
  }

  boolean hasKind(ComponentKind kind) {
    return findInstance(kind) != null;
  }

  /** Returns the entity that the component of {@code kind} references, or null. */
  ModelEntity findTarget(ComponentKind kind) {
    return hasKind(kind) ? findInstance(kind).value.target() : null;
  }
}
