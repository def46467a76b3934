package dev.colonnade.ecs.storage;

import dev.colonnade.ecs.collection.CircularLists;
import dev.colonnade.ecs.collection.LongIntMap;
import dev.colonnade.ecs.spi.ComponentDefinition;
import dev.colonnade.ecs.spi.ComponentSpec;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The entities by the value of one indexed field, each key's in the order in which they got it. It
 * reflects every call at once, even while the change is queued. A null key is not indexed.
 */
public final class ValueIndex {
  private static final int NONE = EntityRecord.NONE;

  public final ComponentSpec.Index options;

  private final ComponentDefinition<?, ?> definition;
  private final boolean isIntegral;
  private final CircularLists entitiesByKey = new CircularLists();

  // An integral field uses the first pair, and a reference field the second. The maps give the
  // first entity of each key. The arrays give the key by entity index.
  private final LongIntMap headsByLong = new LongIntMap();
  private long[] longKeys = {};
  private final Map<Object, Integer> headsByReference = new HashMap<>();
  private @Nullable Object[] referenceKeys = {};

  ValueIndex(ComponentDefinition<?, ?> definition, ComponentSpec.Index options) {
    this.definition = definition;
    this.options = options;
    this.isIntegral = definition.getColumns().get(options.column()).type().isPrimitive();
  }

  /** Returns the first entity with an integral key, or NONE. */
  public int findFirst(long key) {
    return headsByLong.get(key);
  }

  /** Returns the first entity with a reference key, or NONE. */
  public int findFirst(@Nullable Object key) {
    return headsByReference.getOrDefault(key, NONE);
  }

  /** Returns the first entity with the same key as the component {@code value}, or NONE. */
  public int findFirstWithKeyOf(Record value) {
    return isIntegral
        ? findFirst(definition.getLongKey(value, options.column()))
        : findFirst(getKey(value));
  }

  /** Returns the entity after {@code entity} in the list that starts at {@code first}, or NONE. */
  public int getNext(int first, int entity) {
    return entitiesByKey.getNext(first, entity);
  }

  /** Returns the entity after {@code entity} that has the same key, or NONE. */
  public int findNextWithSameKey(int entity) {
    if (!entitiesByKey.contains(entity)) {
      return NONE;
    }
    return getNext(
        isIntegral ? findFirst(longKeys[entity]) : findFirst(referenceKeys[entity]), entity);
  }

  /** Returns the indexed field of the component {@code value}, boxed if it is primitive. */
  public @Nullable Object getKey(Record value) {
    return definition.getKey(value, options.column());
  }

  /** Gives an entity the key of {@code value}. If it has that key, it keeps its position. */
  public void put(int entity, Record value) {
    if (isIntegral) {
      putLong(entity, definition.getLongKey(value, options.column()));
    } else {
      putReference(entity, getKey(value));
    }
  }

  private void putLong(int entity, long key) {
    if (!entitiesByKey.contains(entity) || longKeys[entity] != key) {
      remove(entity);
      if (entity >= longKeys.length) {
        longKeys = Arrays.copyOf(longKeys, Math.max(entity + 1, longKeys.length * 2));
      }
      longKeys[entity] = key;
      headsByLong.put(key, entitiesByKey.append(findFirst(key), entity));
    }
  }

  private void putReference(int entity, @Nullable Object key) {
    if (key == null) {
      remove(entity);
    } else if (!entitiesByKey.contains(entity) || !key.equals(referenceKeys[entity])) {
      remove(entity);
      if (entity >= referenceKeys.length) {
        referenceKeys =
            Arrays.copyOf(referenceKeys, Math.max(entity + 1, referenceKeys.length * 2));
      }
      referenceKeys[entity] = key;
      if (entitiesByKey.append(findFirst(key), entity) == entity) {
        headsByReference.put(key, entity);
      }
    }
  }

  /** Removes an entity if it is in this index. */
  public void remove(int entity) {
    if (!entitiesByKey.contains(entity)) {
      return;
    }
    if (isIntegral) {
      long key = longKeys[entity];
      int first = entitiesByKey.remove(findFirst(key), entity);
      if (first == NONE) {
        headsByLong.remove(key);
      } else {
        headsByLong.put(key, first);
      }
    } else {
      Object key = Objects.requireNonNull(referenceKeys[entity]);
      int previousFirst = findFirst(key);
      int first = entitiesByKey.remove(previousFirst, entity);
      referenceKeys[entity] = null;
      if (first == NONE) {
        headsByReference.remove(key);
      } else if (first != previousFirst) {
        headsByReference.put(key, first);
      }
    }
  }

  ValueIndex createEmptyCopy() {
    return new ValueIndex(definition, options);
  }

  void copyFrom(ValueIndex source) {
    entitiesByKey.copyFrom(source.entitiesByKey);
    headsByLong.copyFrom(source.headsByLong);
    if (!headsByReference.equals(source.headsByReference)) {
      headsByReference.clear();
      headsByReference.putAll(source.headsByReference);
    }
    if (longKeys.length + referenceKeys.length
        != source.longKeys.length + source.referenceKeys.length) {
      longKeys = new long[source.longKeys.length];
      referenceKeys = new Object[source.referenceKeys.length];
    }
    System.arraycopy(source.longKeys, 0, longKeys, 0, longKeys.length);
    System.arraycopy(source.referenceKeys, 0, referenceKeys, 0, referenceKeys.length);
  }

  void compact() {
    entitiesByKey.compact();
    headsByLong.compact();
  }

  /** Returns the component and field, such as {@code NetId.value}. */
  @Override
  public String toString() {
    return definition + "." + definition.getColumns().get(options.column()).name();
  }
}
