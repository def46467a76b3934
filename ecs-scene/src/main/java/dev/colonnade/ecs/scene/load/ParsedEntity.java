package dev.colonnade.ecs.scene.load;

import dev.colonnade.ecs.ChildOf;
import dev.colonnade.ecs.Disabled;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.scene.json.MessageFormatter;
import dev.colonnade.ecs.scene.value.SavedType;
import dev.colonnade.ecs.spi.Backend;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** An entity of the file, from the first occurrence of its id until its spawn. */
final class ParsedEntity {
  private static final Disabled DISABLED = new Disabled();
  private static final Record[] NO_VALUES = {};
  private static final SavedType[] NO_TYPES = {};

  /** Reserved, and not yet alive. */
  final Entity entity;

  final @Nullable Object id;

  /** The one-based position in the file's entity array; zero while it has only been referenced. */
  int number;

  int line;
  @Nullable ParsedEntity parent;
  int parentLine;

  /** Null unless a prefab added the entity. */
  @Nullable String childName;

  /** Whether its values may share mutable objects with a prefab. */
  boolean hasPrefabValues;

  /** One per element of {@link #types}, then {@link ChildOf} and {@link Disabled} if present. */
  Record[] values = NO_VALUES;

  /** Sorted by key. Entities with the same components may share one array. */
  private SavedType[] types = NO_TYPES;

  /** The parsed value of each type. Null unless at least one of them needs defaults. */
  private Object @Nullable [] incompleteValues;

  ParsedEntity(Entity entity, @Nullable Object id) {
    this.entity = entity;
    this.id = id;
  }

  /**
   * Stores the result of {@link SavedType#read} for each component. {@link #parent} must be set.
   */
  void setComponents(SavedType[] components, Object[] parsedValues, boolean disabled) {
    types = components;
    int count = types.length;
    values = new Record[count + (parent == null ? 0 : 1) + (disabled ? 1 : 0)];
    for (int index = 0; index < count; index++) {
      if (parsedValues[index] instanceof Record value) {
        values[index] = value;
      } else if (incompleteValues == null) {
        incompleteValues = Arrays.copyOf(parsedValues, count);
      }
    }
    if (parent != null) {
      values[count++] = new ChildOf(parent.entity);
    }
    if (disabled) {
      values[count] = DISABLED;
    }
  }

  /** Applies defaults to missing fields, and copies the values from a prefab. */
  void applyDefaults(World world) {
    if (incompleteValues != null) {
      for (int index = 0; index < incompleteValues.length; index++) {
        values[index] = types[index].complete(incompleteValues[index], world);
      }
      incompleteValues = null;
    }
    for (int index = 0; hasPrefabValues && index < types.length; index++) {
      values[index] = Backend.of(world).copyValue(types[index].getComponent(), values[index]);
    }
  }

  /** Returns the value at {@code linkIndex} among those of {@code type}. */
  Record getValue(SavedType type, int linkIndex) {
    return values[Arrays.asList(types).indexOf(type) + linkIndex];
  }

  String getLabel() {
    return childName == null || parent == null
        ? formatLabel(id, number)
        : MessageFormatter.truncate(parent.getLabel() + "/" + childName);
  }

  /** Returns the name of an entity in messages. */
  static String formatLabel(@Nullable Object id, int number) {
    return id == null ? "#" + number : MessageFormatter.truncate(id.toString());
  }
}
