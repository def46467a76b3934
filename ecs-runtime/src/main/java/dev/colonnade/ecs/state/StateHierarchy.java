package dev.colonnade.ecs.state;

import dev.colonnade.ecs.spi.StateDefinition;
import dev.colonnade.ecs.spi.ValueType;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** A {@code @State} interface and its subtypes. */
final class StateHierarchy {
  final Class<?> root;

  /** Each type precedes its subtypes. */
  final List<Class<?>> types;

  private final String keyPrefix;

  StateHierarchy(StateDefinition<?> definition) {
    Set<Class<?>> ordered = new LinkedHashSet<>();
    collectTypes(definition.getValueType(), ordered);
    this.root = definition.getType();
    this.types = List.copyOf(ordered);
    this.keyPrefix = definition.getSerialKey() == null ? root.getName() : definition.getSerialKey();
  }

  /** A type with several supertypes moves behind the last of them. */
  private static void collectTypes(ValueType type, Set<Class<?>> ordered) {
    ordered.remove(type.type());
    ordered.add(type.type());
    type.permittedTypes().forEach(subtype -> collectTypes(subtype, ordered));
  }

  /** Returns the text that identifies one of {@link #types} in a component, and so in a scene. */
  String getKey(Class<?> type) {
    return type == root ? keyPrefix : keyPrefix + "." + type.getSimpleName();
  }
}
