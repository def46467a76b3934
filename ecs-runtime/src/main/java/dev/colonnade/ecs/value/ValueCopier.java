package dev.colonnade.ecs.value;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.value.ValueAdapter.Kind;
import java.util.ArrayList;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** One deep copy. An object that is reached twice is copied once, so cycles are preserved. */
@SuppressWarnings("ReferenceEquality") // An element is unchanged only if it is the same object.
final class ValueCopier {
  private final CopyRules rules;
  private final TypeCatalog catalog;
  private final @Nullable UnaryOperator<Entity> mapEntity;
  private final String location;
  private final IdentityHashMap<Object, Object> copies = new IdentityHashMap<>(4);

  ValueCopier(
      CopyRules rules,
      TypeCatalog catalog,
      @Nullable UnaryOperator<Entity> mapEntity,
      String location) {
    this.rules = rules;
    this.catalog = catalog;
    this.mapEntity = mapEntity;
    this.location = location;
  }

  /** Returns {@code component} itself if nothing in it is copied or mapped. */
  Record copyComponent(Record component) {
    // A shared component's row is still the entity's own, so its entity fields are mapped.
    return (Record) createCopy(component, !rules.isShared(component.getClass()), 0);
  }

  private @Nullable Object copyValue(@Nullable Object value, boolean isDeep, int depth) {
    if (value instanceof Entity entity && mapEntity != null) {
      return mapEntity.apply(entity);
    } else if (value == null
        || catalog.getAdapter(value).kind() == Kind.SCALAR
        || rules.isShared(value.getClass())) {
      return value;
    }
    Object copy = copies.get(value);
    if (copy == null) {
      copy = createCopy(value, isDeep, depth);
      copies.put(value, copy);
    }
    return copy;
  }

  /** Unless {@code isDeep}, a container is copied only in order to map an entity in it. */
  private Object createCopy(Object value, boolean isDeep, int depth) {
    CopyRules.Copier copier = isDeep ? rules.findCopier(value.getClass()) : null;
    if (copier != null) {
      return createCopy(copier.copy().apply(value), false, depth);
    } else if (!isDeep && mapEntity == null) {
      return value;
    }
    ValueAdapter adapter = catalog.getAdapter(value);
    return switch (adapter.kind()) {
      case SCALAR -> value;
      case OPAQUE -> isDeep ? rejectCollection(value) : value;
      case PRIMITIVE_ARRAY -> isDeep ? PrimitiveArrays.copyArray(value) : value;
      case IMMUTABLE, VIEW, MUTABLE, HASH_TABLE ->
          copyContainer(value, adapter, isDeep, ValueAdapter.incrementDepth(depth, location));
    };
  }

  /** Returns {@code value}, unless it is a collection, which entities would share unexpectedly. */
  private Object rejectCollection(Object value) {
    if (value instanceof Collection || value instanceof Map) {
      throw new IllegalArgumentException(
          "Cannot copy the "
              + value.getClass().getName()
              + " in "
              + location
              + " for each entity. Use a standard collection such as ArrayList, or call world.copier for its class, or world.share to keep one object for all.");
    }
    return value;
  }

  private Object copyContainer(Object value, ValueAdapter adapter, boolean isDeep, int depth) {
    List<@Nullable Object> elements = new ArrayList<>();
    adapter.appendElements(value, elements);
    Object mutableCopy = null;
    if (adapter.kind() == Kind.MUTABLE || adapter.kind() == Kind.HASH_TABLE) {
      // Registered before the elements are copied, as one of them may refer back to it.
      mutableCopy = adapter.factory().create(value, elements);
      copies.put(value, mutableCopy);
    }
    boolean needsCopy = isDeep && adapter.kind() != Kind.IMMUTABLE;
    for (int index = 0; index < elements.size(); index++) {
      Object element = elements.get(index);
      Object copy = copyValue(element, isDeep, depth);
      needsCopy |= copy != element;
      elements.set(index, copy);
    }
    if (!needsCopy) {
      return value;
    } else if (mutableCopy == null) {
      return adapter.factory().create(value, elements);
    }
    ValueAdapter.setElements(mutableCopy, elements, 0, elements.size());
    return mutableCopy;
  }
}
