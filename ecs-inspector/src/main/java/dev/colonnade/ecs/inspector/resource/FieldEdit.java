package dev.colonnade.ecs.inspector.resource;

import dev.colonnade.ecs.World;
import dev.colonnade.ecs.inspector.field.FieldValue;
import dev.colonnade.ecs.inspector.http.HttpException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A new {@code text} for a field of a resource or state whose value has the type {@code valueType}.
 */
public record FieldEdit(String valueType, String fieldName, @Nullable String text) {
  /** Passes the edited value to {@code store}, and returns the field as that value has it. */
  <T> FieldValue applyTo(Class<T> type, @Nullable T value, World world, Consumer<T> store) {
    ShownObjects.requireShown(type, value);
    if (value == null || !ObjectFields.getTypeName(value).equals(valueType)) {
      throw new HttpException(
          HttpException.CONFLICT, type.getSimpleName() + " is no longer a " + valueType + ".");
    }
    T edited = type.cast(ObjectFields.applyEdit(value, fieldName, text, world));
    store.accept(edited);
    return ObjectFields.describeFields(edited).stream()
        .filter(field -> field.name().equals(fieldName))
        .toList()
        .getLast();
  }
}
