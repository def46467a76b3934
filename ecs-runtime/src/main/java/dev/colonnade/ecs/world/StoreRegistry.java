package dev.colonnade.ecs.world;

import dev.colonnade.ecs.World;
import dev.colonnade.ecs.collection.ClassMap;
import dev.colonnade.ecs.command.ComponentStore;
import dev.colonnade.ecs.module.ModuleRegistry;
import dev.colonnade.ecs.scope.Scope;
import dev.colonnade.ecs.spi.ComponentDefinition;
import dev.colonnade.ecs.storage.ComponentRegistry;
import dev.colonnade.ecs.storage.ComponentStorage;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Creates the store of each component when it is registered, and registers its hooks. */
final class StoreRegistry implements ComponentRegistry.Listener {
  private final World world;
  private final ComponentRegistry components;
  private final Scope scope;
  private final ModuleRegistry modules;
  private final Function<ComponentStorage, ComponentStore> storeFactory;
  private final ClassMap<ComponentStore> byClass = new ClassMap<>();

  /** By {@link ComponentDefinition#getTypeIndex}, which spares generated code a hash probe. */
  private @Nullable ComponentStore[] byTypeIndex = {};

  private int storeCount;

  StoreRegistry(
      World world,
      ComponentRegistry components,
      Scope scope,
      ModuleRegistry modules,
      Function<ComponentStorage, ComponentStore> storeFactory) {
    this.world = world;
    this.components = components;
    this.scope = scope;
    this.modules = modules;
    this.storeFactory = storeFactory;
  }

  /** Returns null unless {@code type} is a registered component. */
  @Nullable ComponentStore findStore(Class<?> type) {
    return byClass.get(type);
  }

  /** Registers the component on first use. */
  ComponentStore getStore(ComponentDefinition<?, ?> definition) {
    @Nullable ComponentStore[] array = byTypeIndex;
    int index = definition.getTypeIndex();
    ComponentStore store = index < array.length ? array[index] : null;
    if (store != null) {
      return store;
    }
    components.register(definition);
    return Objects.requireNonNull(byTypeIndex[index]);
  }

  @Override
  public void checkRegistration(ComponentDefinition<?, ?> definition) {
    if (!scope.isMutable() && !scope.isClosed()) {
      throw scope.createImmutableException(
          "be the first to use " + definition + " (world.register does that beforehand)");
    }
  }

  @Override
  public void onRegistered(ComponentStorage component) {
    // All new components get their stores first, because this one's hooks may use the others.
    for (List<ComponentStorage> all = components.getAll(); storeCount < all.size(); storeCount++) {
      addStore(all.get(storeCount));
    }
    onExplicitRegistration(component);
    component.definition.addHooks(world);
  }

  private void addStore(ComponentStorage component) {
    ComponentStore store = storeFactory.apply(component);
    int index = component.definition.getTypeIndex();
    if (index >= byTypeIndex.length) {
      byTypeIndex = Arrays.copyOf(byTypeIndex, index + 1 + index / 2);
    }
    byTypeIndex[index] = store;
    byClass.put(component.definition.type(), store);
  }

  @Override
  public void onExplicitRegistration(ComponentStorage component) {
    modules.recordComponent(component.definition);
  }
}
