package dev.colonnade.ecs.resource;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A world's resources: one object for each class or interface. */
public final class Resources {
  private final Map<Class<?>, Object> byType = new HashMap<>();

  /** The types that have a value, in the order they got one. */
  private final List<Class<?>> types = new ArrayList<>();

  public List<Class<?>> getTypes() {
    return types;
  }

  public void set(Class<?> type, Object value) {
    Objects.requireNonNull(value, "The resource value cannot be null. Use removeResource.");
    if (!type.isInstance(value)) {
      throw new IllegalArgumentException(
          "Cannot set the resource "
              + type.getName()
              + " to a "
              + value.getClass().getName()
              + ". Name a class or interface of the value.");
    }
    if (byType.put(type, value) == null) {
      types.add(type);
    }
  }

  public <T> @Nullable T find(Class<T> type) {
    return type.cast(byType.get(type));
  }

  public <T> T get(Class<T> type) {
    T value = find(type);
    if (value == null) {
      String name = type.getSimpleName();
      throw new IllegalStateException(
          "The world has no resource "
              + name
              + ". Call world.setResource("
              + name
              + ".class, value) first.");
    }
    return value;
  }

  public void remove(Class<?> type) {
    if (byType.remove(type) != null) {
      types.remove(type);
    }
  }

  public void clear() {
    byType.clear();
    types.clear();
  }
}
