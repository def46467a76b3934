package dev.colonnade.ecs.inspector.field;

import dev.colonnade.ecs.ComponentField;
import dev.colonnade.ecs.Entity;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A field as the page receives it. {@code value} is text, so that a long stays exact. {@code
 * targetLabel} is the label of the entity that an {@code Entity} field refers to.
 */
public record FieldValue(
    String name,
    String type,
    @Nullable String value,
    FieldEditor editor,
    List<String> choices,
    String targetLabel) {

  public static FieldValue describeValue(String name, Class<?> type, @Nullable Object value) {
    return new FieldValue(
        name,
        type.getSimpleName(),
        value == null ? null : ValueFormatter.formatValue(value),
        FieldEditor.selectEditor(type, value),
        FieldEditor.listChoices(type),
        value instanceof Entity target ? describeTarget(target) : "");
  }

  public static FieldValue describeField(ComponentField field, @Nullable Object value) {
    return describeValue(field.name(), field.type(), value);
  }

  public FieldValue toReadOnly() {
    return new FieldValue(name, type, value, FieldEditor.NONE, List.of(), targetLabel);
  }

  private static String describeTarget(Entity target) {
    return target.isAlive() ? ShownFields.findLabel(target) : "(not alive)";
  }
}
