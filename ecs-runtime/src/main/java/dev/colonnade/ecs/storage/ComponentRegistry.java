package dev.colonnade.ecs.storage;

import dev.colonnade.ecs.ComponentType;
import dev.colonnade.ecs.collection.ClassMap;
import dev.colonnade.ecs.spi.BundleDefinition;
import dev.colonnade.ecs.spi.ComponentDefinition;
import dev.colonnade.ecs.spi.Definitions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The components of one world, their requirements, and the provider of each slot. */
public final class ComponentRegistry {
  /** Is notified of registrations. */
  public interface Listener {
    /** Throws if no component may be registered now. */
    void checkRegistration(ComponentDefinition<?, ?> definition);

    /** Called once for each component, after all of its requirements are registered too. */
    void onRegistered(ComponentStorage component);

    /** Called whenever a component is registered explicitly, even if it is known. */
    void onExplicitRegistration(ComponentStorage component);
  }

  private static final ComponentStorage[] NO_COMPONENTS = {};

  private final Tables tables;
  private final ClassMap<ComponentStorage> byClass = new ClassMap<>();
  private final List<ComponentStorage> all = new ArrayList<>();
  private final Map<Class<?>, ComponentStorage> providers = new HashMap<>();

  // These subsets are in the order of class names, so that no result depends on registration order.
  private ComponentStorage[] relations = NO_COMPONENTS;
  private ComponentStorage[] valueIndexed = NO_COMPONENTS;
  private ComponentStorage[] external = NO_COMPONENTS;

  private @Nullable Listener listener;

  ComponentRegistry(Tables tables) {
    this.tables = tables;
  }

  /** Sets the listener, and notifies it of the components that are registered already. */
  public void setListener(Listener listener) {
    this.listener = listener;
    notifyListener(listener, 0);
  }

  /** Returns the components by id. */
  public List<ComponentStorage> getAll() {
    return all;
  }

  public ComponentStorage[] getRelations() {
    return relations;
  }

  /** Returns the components that have an indexed field. */
  public ComponentStorage[] getValueIndexed() {
    return valueIndexed;
  }

  /** Returns the components with values outside archetype tables: sparse ones and multiple ones. */
  public ComponentStorage[] getExternal() {
    return external;
  }

  /** Returns the component of a record class, and registers it on first use. */
  public ComponentStorage get(Class<?> type) {
    ComponentStorage component = byClass.get(Objects.requireNonNull(type, "component"));
    return component != null ? component : register(getDefinition(type));
  }

  /** Returns the component of a generated type, and registers it on first use. */
  public ComponentStorage get(ComponentType<?, ?> type) {
    ComponentStorage component = byClass.get(type.type());
    return component != null ? component : register(type);
  }

  /** Returns null if the component is not registered. Throws if {@code type} is no component. */
  public @Nullable ComponentStorage find(Class<?> type) {
    ComponentStorage component = byClass.get(Objects.requireNonNull(type, "component"));
    if (component == null) {
      getDefinition(type);
    }
    return component;
  }

  /** Registers a component and its transitive requirements. */
  public ComponentStorage register(ComponentType<?, ?> type) {
    int firstNew = all.size();
    ComponentStorage component = getOrCreate(type);
    for (int id = firstNew; id < all.size(); id++) {
      for (ComponentType<?, ?> required : all.get(id).definition.getRequirements()) {
        all.get(id).requirements.add(getOrCreate(required));
      }
    }
    if (listener != null) {
      listener.onExplicitRegistration(component);
      notifyListener(listener, firstNew);
    }
    return component;
  }

  private void notifyListener(Listener listener, int firstId) {
    for (int id = firstId, end = all.size(); id < end; id++) {
      listener.onRegistered(all.get(id));
    }
  }

  private ComponentStorage getOrCreate(ComponentType<?, ?> type) {
    ComponentStorage component = byClass.get(type.type());
    if (component == null) {
      ComponentDefinition<?, ?> definition = (ComponentDefinition<?, ?>) type;
      if (listener != null) {
        listener.checkRegistration(definition);
      }
      component = new ComponentStorage(all.size(), definition, tables);
      byClass.put(type.type(), component);
      all.add(component);
      relations = insertIf(component.relationIndex != null, relations, component);
      valueIndexed = insertIf(component.valueIndexes.length != 0, valueIndexed, component);
      external = insertIf(component.isSparse() || component.isMultiple(), external, component);
    }
    return component;
  }

  private static ComponentStorage[] insertIf(
      boolean condition, ComponentStorage[] sorted, ComponentStorage component) {
    if (!condition) {
      return sorted;
    }
    ComponentStorage[] result = Arrays.copyOf(sorted, sorted.length + 1);
    int index = sorted.length;
    while (index > 0 && sorted[index - 1].getClassName().compareTo(component.getClassName()) > 0) {
      result[index] = sorted[--index];
    }
    result[index] = component;
    return result;
  }

  /** Makes {@code trigger} require {@code required}, and returns whether that rule is new. */
  public boolean addRequirement(Class<?> trigger, Class<?> required) {
    ComponentStorage triggerComponent = get(Objects.requireNonNull(trigger, "trigger"));
    ComponentStorage requiredComponent = get(Objects.requireNonNull(required, "required"));
    if (requiredComponent.relationIndex != null) {
      throw new IllegalArgumentException(
          triggerComponent
              + " cannot require the relation "
              + requiredComponent
              + ", which has no default target. Set the relation when you add "
              + triggerComponent
              + ".");
    }
    return !triggerComponent.requirements.contains(requiredComponent)
        && triggerComponent.requirements.add(requiredComponent);
  }

  public void setProvider(Class<?> slot, Class<?> type) {
    String name = Objects.requireNonNull(slot, "slot").getSimpleName();
    ComponentStorage component = get(type);
    if (!component.definition.providesSlot(slot)) {
      throw new IllegalArgumentException(
          component
              + " does not provide "
              + name
              + ". Declare it with @Component(provides = "
              + name
              + ".class).");
    }
    ComponentStorage previous = providers.putIfAbsent(slot, component);
    if (previous != null && previous != component) {
      throw new IllegalStateException(
          "The slot "
              + name
              + " is already filled by "
              + previous
              + ", so "
              + component
              + " cannot fill it. Call provide once for each slot.");
    }
  }

  public boolean hasProvider(Class<?> slot) {
    return providers.containsKey(slot);
  }

  /** Returns the provider of {@code slot}. {@code userName} names what needs it, for the error. */
  public ComponentStorage getProvider(Class<?> slot, String userName) {
    ComponentStorage component = providers.get(slot);
    if (component == null) {
      String name = slot.getSimpleName();
      throw new IllegalStateException(
          userName
              + " needs the slot "
              + name
              + ", which no component fills. Call world.provide("
              + name
              + ".class, YourComponent.class) first.");
    }
    return component;
  }

  /** Returns the generated definition of a component class. Throws for any other class. */
  public static ComponentDefinition<?, ?> getDefinition(Class<?> type) {
    Object definition = Definitions.find(Objects.requireNonNull(type, "component"));
    if (definition instanceof ComponentDefinition<?, ?> component) {
      return component;
    }
    if (definition instanceof BundleDefinition<?>) {
      throw new IllegalArgumentException(
          type.getName() + " is a bundle, not a component. Name its components instead.");
    }
    throw new IllegalArgumentException(
        type.getName()
            + " has no generated component class. Make it a record with @Component, and switch the"
            + " annotation processor on: list dev.colonnade:ecs-processor under"
            + " annotationProcessorPaths in Maven, as annotationProcessor in Gradle, or after"
            + " --processor-path for javac (since JDK 23 the class path is not searched). Where"
            + " classes cannot be loaded by name, call world.register with the generated type's"
            + " INSTANCE.");
  }
}
