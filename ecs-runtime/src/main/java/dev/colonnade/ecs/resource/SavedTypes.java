package dev.colonnade.ecs.resource;

import dev.colonnade.ecs.ComponentType;
import dev.colonnade.ecs.Registrable;
import dev.colonnade.ecs.spi.BundleDefinition;
import dev.colonnade.ecs.spi.Definitions;
import dev.colonnade.ecs.spi.RecordDefinition;
import dev.colonnade.ecs.storage.ComponentRegistry;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** The keys under which a world's components and resource records are saved. */
public final class SavedTypes {
  private final ComponentRegistry components;
  private final Resources resources;
  private final Set<RecordDefinition<?>> resourceRecords = new LinkedHashSet<>();
  private final Map<Class<?>, String> overriddenKeys = new HashMap<>();

  public SavedTypes(ComponentRegistry components, Resources resources) {
    this.components = components;
    this.resources = resources;
  }

  public void register(Registrable type) {
    if (type instanceof ComponentType<?, ?> component) {
      components.register(component);
    } else if (type instanceof BundleDefinition<?> bundle) {
      bundle.getComponents().forEach(components::register);
    } else {
      resourceRecords.add((RecordDefinition<?>) type);
    }
  }

  public void setSerialKey(Class<?> type, String serialKey) {
    if (!(Definitions.find(type) instanceof RecordDefinition<?> definition)
        || definition.serialKey() == null) {
      throw new IllegalArgumentException(
          type.getName() + " is not saved, so it has no serial key. Mark the record @Saved.");
    }
    if (serialKey.isEmpty()) {
      throw new IllegalArgumentException(
          "The serial key of " + type.getName() + " cannot be empty.");
    }
    register(definition);
    overriddenKeys.put(type, serialKey);
  }

  /** Returns every described record that the world knows, whether it is saved or not. */
  public Set<RecordDefinition<?>> listTypes() {
    Set<RecordDefinition<?>> all = new LinkedHashSet<>(resourceRecords);
    components.getAll().forEach(component -> all.add(component.definition));
    for (Class<?> type : resources.getTypes()) {
      if (Record.class.isAssignableFrom(type)
          && Definitions.find(type) instanceof RecordDefinition<?> definition) {
        all.add(definition);
      }
    }
    return all;
  }

  public Map<String, RecordDefinition<?>> getByKey() {
    Map<String, RecordDefinition<?>> byKey = new TreeMap<>();
    for (RecordDefinition<?> definition : listTypes()) {
      String key = overriddenKeys.getOrDefault(definition.type(), definition.serialKey());
      RecordDefinition<?> other = key == null ? null : byKey.put(key, definition);
      if (other != null) {
        throw new IllegalStateException(
            other.type().getName()
                + " and "
                + definition.type().getName()
                + " are both saved under the key \""
                + key
                + "\". Give one another key with world.serialKey("
                + definition
                + ".class, ...).");
      }
    }
    return byKey;
  }
}
