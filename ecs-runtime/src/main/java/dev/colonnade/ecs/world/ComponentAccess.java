package dev.colonnade.ecs.world;

import dev.colonnade.ecs.ComponentType;
import dev.colonnade.ecs.command.EntityReader;
import dev.colonnade.ecs.spi.ComponentSpec;
import dev.colonnade.ecs.spi.Store;
import dev.colonnade.ecs.storage.ComponentRegistry;
import dev.colonnade.ecs.storage.ComponentStorage;
import dev.colonnade.ecs.storage.EntityIndex;
import dev.colonnade.ecs.storage.EntityRecord;
import dev.colonnade.ecs.storage.Storage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the components of one entity by their classes. */
final class ComponentAccess {
  private final EntityIndex entities;
  private final ComponentRegistry components;
  private final StoreRegistry stores;
  private final EntityReader reader;

  ComponentAccess(Storage storage, StoreRegistry stores, EntityReader reader) {
    this.entities = storage.entities;
    this.components = storage.components;
    this.stores = stores;
    this.reader = reader;
  }

  Record getValue(long id, Class<?> type) {
    Store store = stores.findStore(type);
    if (store == null) {
      requireSingleValue(type);
      throw reader.createMissingException(type.getSimpleName(), id, "read");
    }
    return store.getLookup().get(id);
  }

  @Nullable Record findValue(long id, Class<?> type) {
    ComponentStorage component = components.find(type);
    if (component == null) {
      requireSingleValue(type);
      requireExists(id, "read " + type.getSimpleName());
      return null;
    }
    long location = reader.find(component, id);
    return location == EntityRecord.ABSENT ? null : component.read(location);
  }

  /** Makes the checks for a component that is not registered, and so is absent. */
  private static void requireSingleValue(Class<?> type) {
    ComponentSpec.Relation relation = ComponentRegistry.getDefinition(type).getRelation();
    if (relation != null && relation.multiple()) {
      throw EntityReader.createAmbiguityException(type.getSimpleName(), "read");
    }
  }

  List<Record> getAllValues(long id, Class<?> type) {
    ComponentStorage component = components.find(type);
    requireExists(id, "read " + type.getSimpleName());
    return component == null
        ? List.of()
        : Collections.unmodifiableList(reader.readAll(component, id));
  }

  boolean hasComponent(long id, Class<?> type) {
    ComponentStorage component = components.find(type);
    return component != null && reader.has(component, id);
  }

  List<ComponentType<?, ?>> listComponents(long id) {
    requireExists(id, "list components");
    List<ComponentType<?, ?>> types = new ArrayList<>();
    for (ComponentStorage component : reader.listComponents(EntityRecord.toIndex(id))) {
      types.add(component.definition);
    }
    return Collections.unmodifiableList(types);
  }

  /** An entity field shows only the id and the component names, so a cycle cannot recurse. */
  String describeValues(long id) {
    StringBuilder text = new StringBuilder(EntityRecord.describe(id));
    text.append(entities.isAlive(id) ? "" : " (despawned)");
    if (!entities.exists(id)) {
      return text.toString();
    }
    List<ComponentStorage> present = reader.listComponents(EntityRecord.toIndex(id));
    present.sort(Comparator.comparing(ComponentStorage::toString));
    for (ComponentStorage component : present) {
      try {
        for (Record value : reader.readAll(component, id)) {
          text.append("\n  ").append(value.toString());
        }
      } catch (RuntimeException failure) {
        text.append("\n  ").append(component).append(" (").append(failure).append(')');
      }
    }
    return text.toString();
  }

  void requireExists(long id, String operation) {
    if (!entities.exists(id)) {
      throw EntityRecord.createDespawnedException(id, operation);
    }
  }
}
