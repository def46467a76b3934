package dev.colonnade.ecs.scene.value;

import dev.colonnade.ecs.scene.json.JsonInput;
import dev.colonnade.ecs.scene.json.JsonOutput;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonToken;

/**
 * A list, set or queue. A dropped element is omitted, and so is an unsaved entity in a set or
 * queue.
 */
record CollectionSerializer(ValueSerializer element, Supplier<Collection<@Nullable Object>> factory)
    implements ValueSerializer {
  @Override
  public Object read(JsonInput in) {
    in.expect(JsonToken.START_ARRAY, "an array");
    Collection<@Nullable Object> collection = factory.get();
    while (in.nextElement()) {
      boolean isLiteralNull = in.parser.hasToken(JsonToken.VALUE_NULL);
      Object value = ValueSerializer.readElement(element, in, false);
      if (value != DROPPED && (value != null || isLiteralNull || collection instanceof List<?>)) {
        addElement(in, collection, value);
      }
    }
    return collection;
  }

  private static void addElement(
      JsonInput in, Collection<@Nullable Object> collection, @Nullable Object value) {
    try {
      if (!collection.add(value)) {
        throw in.createError("The set has this element twice. Remove one.");
      }
    } catch (RuntimeException failure) {
      throw in.getLocation()
          .createError(
              "Adding "
                  + (value == null ? "null" : "the element")
                  + " to the "
                  + collection.getClass().getSimpleName(),
              failure);
    }
  }

  @Override
  public void write(JsonOutput out, Object value) {
    out.startArray(element.isCompound());
    for (Object item : listElements(out, (Collection<?>) value)) {
      ValueSerializer.writeNullable(element, out, item);
    }
    out.generator.writeEndArray();
  }

  private Collection<?> listElements(JsonOutput out, Collection<?> collection) {
    Collection<?> loaded = factory.get();
    if (loaded instanceof Set<?>) {
      if (loaded instanceof SortedSet<?> && collection instanceof SortedSet<?> sorted) {
        KeyOrder.requireNaturalOrder(out, sorted.comparator());
      }
      return KeyOrder.sortByKey(out, element, collection, item -> item);
    } else if (!(loaded instanceof ArrayDeque<?>)) {
      return collection;
    } else if (!(collection instanceof Deque<?>) || collection.stream().anyMatch(Objects::isNull)) {
      throw out.getLocation()
          .createError(
              "A queue loads as an ArrayDeque, which cannot represent this "
                  + collection.getClass().getSimpleName()
                  + ". Use a Deque without null elements, or a codec.");
    }
    return collection.stream().filter(item -> !KeyOrder.isUnsavedEntity(out, item)).toList();
  }
}
