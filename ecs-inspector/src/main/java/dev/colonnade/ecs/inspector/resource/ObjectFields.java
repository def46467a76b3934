package dev.colonnade.ecs.inspector.resource;

import dev.colonnade.ecs.World;
import dev.colonnade.ecs.inspector.field.FieldEditor;
import dev.colonnade.ecs.inspector.field.FieldValue;
import dev.colonnade.ecs.inspector.http.HttpException;
import dev.colonnade.ecs.spi.ValueType;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads and replaces the fields of a resource or a state, for which no code is generated. */
final class ObjectFields {
  /** The name of the only field of an enum constant, which stands for the constant itself. */
  private static final String ENUM_FIELD = "value";

  private static final Module INSPECTOR_MODULE = ObjectFields.class.getModule();

  /** The instance fields that the inspector may access, those of superclasses first. */
  private static final ClassValue<List<Field>> FIELDS =
      new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
          Class<?> superclass = type.getSuperclass();
          return Stream.concat(
                  superclass == null ? Stream.empty() : get(superclass).stream(),
                  Arrays.stream(type.getDeclaredFields())
                      .filter(
                          field -> !Modifier.isStatic(field.getModifiers()) && !field.isSynthetic())
                      .filter(field -> isOpen(type) && field.trySetAccessible()))
              .toList();
        }
      };

  private ObjectFields() {}

  private static boolean isOpen(Class<?> type) {
    return type.getModule().isOpen(type.getPackageName(), INSPECTOR_MODULE);
  }

  /** Returns why the fields of {@code type} cannot be accessed, or "" if they can. */
  static String describeAccessProblem(Class<?> type) {
    return isOpen(type)
        ? ""
        : "Add \"opens %s to dev.colonnade.ecs.inspector;\" to the module %s to see the fields of %s."
            .formatted(type.getPackageName(), type.getModule().getName(), type.getSimpleName());
  }

  /** An enum constant with a body has a class of its own, and an anonymous class has no name. */
  static String getTypeName(Object object) {
    Class<?> type = object.getClass();
    return (type.isAnonymousClass() ? type.getSuperclass() : type).getSimpleName();
  }

  static List<FieldValue> describeFields(Object object) {
    if (object instanceof Enum<?> constant) {
      return List.of(FieldValue.describeValue(ENUM_FIELD, constant.getDeclaringClass(), constant));
    }
    return FIELDS.get(object.getClass()).stream()
        .map(field -> {
          FieldValue value =
              FieldValue.describeValue(field.getName(), field.getType(), readField(field, object));
          return isEditable(field) ? value : value.toReadOnly();
        })
        .toList();
  }

  static Map<String, @Nullable Object> readValues(Object object) {
    Map<String, @Nullable Object> values = new HashMap<>();
    FIELDS
        .get(object.getClass())
        .forEach(field -> values.put(field.getName(), readField(field, object)));
    return values;
  }

  private static boolean isEditable(Field field) {
    return field.getDeclaringClass().isRecord() || !Modifier.isFinal(field.getModifiers());
  }

  /**
   * Returns a new record or another enum constant with the field changed. Any other object is
   * modified and returned.
   */
  static Object applyEdit(Object object, String fieldName, @Nullable String text, World world) {
    if (object instanceof Enum<?> constant && fieldName.equals(ENUM_FIELD)) {
      Object choice = FieldEditor.CHOICE.parseValue(text, constant.getDeclaringClass(), world);
      if (choice == null) {
        throw HttpException.createBadRequest("A resource or a state cannot be null.");
      }
      return choice;
    }
    List<Field> fields = object instanceof Enum<?> ? List.of() : FIELDS.get(object.getClass());
    Field field =
        fields.reversed().stream()
            .filter(candidate -> candidate.getName().equals(fieldName) && isEditable(candidate))
            .findFirst()
            .orElseThrow(() ->
                HttpException.createBadRequest(
                    object.getClass().getSimpleName()
                        + " has no editable field "
                        + fieldName
                        + "."));
    Object value =
        FieldEditor.selectEditor(field.getType(), readField(field, object))
            .parseValue(text, field.getType(), world);
    if (object instanceof Record) {
      Map<String, @Nullable Object> values = readValues(object);
      values.put(fieldName, value);
      ValueType type = describeRecord(object.getClass());
      return type.construct(
          type.members().stream().map(member -> values.get(member.name())).toArray());
    }
    try {
      field.set(object, value);
    } catch (IllegalAccessException impossible) {
      throw new LinkageError(field + " was made accessible.", impossible);
    }
    return object;
  }

  static ValueType describeRecord(Class<?> type) {
    if (!isOpen(type)) {
      throw new HttpException(HttpException.FORBIDDEN, describeAccessProblem(type));
    }
    return ValueType.recordOf(type, new ReflectiveRecordAccess(type));
  }

  private static @Nullable Object readField(Field field, Object object) {
    try {
      return field.get(object);
    } catch (IllegalAccessException impossible) {
      throw new LinkageError(field + " was made accessible.", impossible);
    }
  }
}
