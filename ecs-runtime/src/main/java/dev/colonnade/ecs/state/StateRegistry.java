package dev.colonnade.ecs.state;

import dev.colonnade.ecs.DespawnOnExitType;
import dev.colonnade.ecs.collection.ClassMap;
import dev.colonnade.ecs.resource.Resources;
import dev.colonnade.ecs.scope.Scope;
import dev.colonnade.ecs.spi.Definitions;
import dev.colonnade.ecs.spi.StateDefinition;
import dev.colonnade.ecs.storage.ComponentRegistry;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The states of one world. Each value is stored as the resource of its {@code @State} interface, so
 * snapshots and checksums cover it.
 */
public final class StateRegistry {
  private final Resources resources;
  private final ComponentRegistry components;
  private final Scope scope;
  private final List<StateDefinition<?>> definitions = new ArrayList<>();
  private final ClassMap<StateHierarchy> hierarchyByType = new ClassMap<>();

  public StateRegistry(Resources resources, ComponentRegistry components, Scope scope) {
    this.resources = resources;
    this.components = components;
    this.scope = scope;
  }

  /** Returns a live list, which only grows. */
  public List<StateDefinition<?>> getDefinitions() {
    return definitions;
  }

  public void register(StateDefinition<?> definition) {
    if (!definitions.contains(definition)) {
      scope.requireMutable("register the state " + definition);
      components.register(DespawnOnExitType.INSTANCE);
      definitions.add(definition);
      StateHierarchy hierarchy = new StateHierarchy(definition);
      hierarchy.types.forEach(type -> hierarchyByType.put(type, hierarchy));
    }
  }

  /** Registers the state that {@code type} belongs to. Throws if it belongs to none. */
  public void registerType(Class<?> type) {
    if (hierarchyByType.get(type) == null) {
      register(getDefinition(type));
    }
  }

  StateHierarchy getHierarchy(Class<?> type) {
    registerType(type);
    return Objects.requireNonNull(hierarchyByType.get(type));
  }

  /** Returns the interface of the state that {@code type} belongs to. Safe in a parallel system. */
  Class<?> getStateInterface(Class<?> type) {
    StateHierarchy hierarchy = hierarchyByType.get(type);
    return hierarchy != null ? hierarchy.root : getDefinition(type).getType();
  }

  private static StateDefinition<?> getDefinition(Class<?> type) {
    StateDefinition<?> definition = findDefinition(type);
    if (definition == null) {
      throw new IllegalArgumentException(
          type.getName()
              + " is not a state type. Use a sealed interface that is marked @State and compiled with"
              + " Colonnade's processor, or one of its subtypes.");
    }
    return definition;
  }

  private static @Nullable StateDefinition<?> findDefinition(Class<?> type) {
    if (type.isInterface() && Definitions.find(type) instanceof StateDefinition<?> definition) {
      return definition;
    }
    for (Class<?> supertype : type.getInterfaces()) {
      StateDefinition<?> definition = findDefinition(supertype);
      if (definition != null) {
        return definition;
      }
    }
    return null;
  }

  public boolean isStateInterface(Class<?> type) {
    StateHierarchy hierarchy = hierarchyByType.get(type);
    return hierarchy != null && hierarchy.root == type;
  }

  public <S> @Nullable S findValue(Class<S> type) {
    Object value = resources.find(getStateInterface(type));
    return type.isInstance(value) ? type.cast(value) : null;
  }

  public <S> S requireValue(Class<S> type) {
    S value = findValue(type);
    if (value == null) {
      throw new IllegalStateException(
          "Cannot supply a parameter of type "
              + type.getSimpleName()
              + ": the current state is "
              + resources.find(getStateInterface(type))
              + ". Call world.setState first, or mark the parameter @Maybe.");
    }
    return value;
  }

  /** Returns a condition that is true while a state has one of {@code stateTypes}. */
  public BooleanSupplier createCondition(List<Class<?>> stateTypes) {
    if (stateTypes.isEmpty()) {
      throw new IllegalArgumentException("inState needs at least one element in stateTypes.");
    }
    stateTypes.forEach(this::registerType);
    return () -> {
      for (int index = 0; index < stateTypes.size(); index++) {
        if (findValue(stateTypes.get(index)) != null) {
          return true;
        }
      }
      return false;
    };
  }
}
