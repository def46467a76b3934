package dev.colonnade.ecs.inspector.resource;

import dev.colonnade.ecs.inspector.field.FieldValue;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A resource or a state.
 *
 * @param kind "resource" or "state"
 * @param id the name of the class that it is set under
 * @param valueType the simple name of its value's class, or "" if it is hidden or has no value
 * @param problem why fields that opted in are missing, or ""
 * @param stateTypes the records that a shown state can enter
 */
public record ResourceDetail(
    String kind,
    String id,
    String name,
    boolean shown,
    String valueType,
    List<FieldValue> fields,
    String problem,
    List<StateType> stateTypes) {

  record StateType(String id, String name) {}

  static ResourceDetail readDetail(
      String kind, Class<?> type, @Nullable Object value, List<StateType> stateTypes) {
    boolean shown = ShownObjects.isShown(type, value);
    Object shownValue = shown ? value : null;
    return new ResourceDetail(
        kind,
        type.getName(),
        type.getSimpleName(),
        shown,
        shownValue == null ? "" : ObjectFields.getTypeName(shownValue),
        shownValue == null ? List.of() : ObjectFields.describeFields(shownValue),
        shownValue == null || shownValue instanceof Enum<?>
            ? ""
            : ObjectFields.describeAccessProblem(shownValue.getClass()),
        stateTypes);
  }
}
