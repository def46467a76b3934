package dev.colonnade.ecs.inspector.field;

import dev.colonnade.ecs.World;
import dev.colonnade.ecs.inspector.http.HttpException;
import dev.colonnade.ecs.spi.Member;
import dev.colonnade.ecs.spi.ValueType;
import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The fields of a record that the page is about to construct, with their initial values. */
public final class RecordForm {
  private final ValueType type;
  private final @Nullable Object[] initialValues;

  /**
   * A field's initial value is the first of: the entry of its name and type in {@code
   * suggestedValues}, its value from the no-argument constructor, and zero, "" or null.
   */
  public RecordForm(ValueType type, Map<String, @Nullable Object> suggestedValues) {
    this.type = type;
    initialValues = createInitialValues(type, new HashSet<>());
    for (int index = 0; index < initialValues.length; index++) {
      Member member = type.members().get(index);
      Object value = suggestedValues.get(member.name());
      if (MethodType.methodType(member.type().type()).wrap().returnType().isInstance(value)) {
        initialValues[index] = value;
      }
    }
  }

  private static @Nullable Object[] createInitialValues(ValueType record, Set<Class<?>> enclosing) {
    Object defaults = record.defaults();
    enclosing.add(record.type());
    @Nullable Object[] values = new Object[record.members().size()];
    for (int index = 0; index < values.length; index++) {
      Member member = record.members().get(index);
      values[index] =
          defaults != null ? member.getter().apply(defaults) : createZero(member.type(), enclosing);
    }
    enclosing.remove(record.type());
    return values;
  }

  /** A nested record is constructed, because an {@code @Embedded} one cannot be null. */
  private static @Nullable Object createZero(ValueType type, Set<Class<?>> enclosing) {
    if (type.kind() == ValueType.Kind.RECORD && !enclosing.contains(type.type())) {
      return type.construct(createInitialValues(type, enclosing));
    } else if (type.type().isEnum()) {
      return Arrays.stream(type.type().getEnumConstants()).findFirst().orElse(null);
    }
    return type.type() == String.class ? "" : Array.get(Array.newInstance(type.type(), 1), 0);
  }

  public List<FieldValue> describeFields() {
    return IntStream.range(0, initialValues.length)
        .mapToObj(index -> {
          Member member = type.members().get(index);
          return FieldValue.describeValue(
              member.name(), member.type().type(), initialValues[index]);
        })
        .toList();
  }

  /** Calls the canonical constructor. A field without an entry in {@code texts} is unchanged. */
  public Record constructRecord(Map<String, @Nullable String> texts, World world) {
    List<String> names = type.members().stream().map(Member::name).toList();
    @Nullable Object[] values = initialValues.clone();
    texts.forEach((name, text) -> {
      int index = names.indexOf(name);
      if (index < 0) {
        throw HttpException.createBadRequest(
            type.type().getSimpleName() + " has no field " + name + ".");
      }
      Class<?> fieldType = type.members().get(index).type().type();
      try {
        values[index] =
            FieldEditor.selectEditor(fieldType, values[index]).parseValue(text, fieldType, world);
      } catch (HttpException rejection) {
        throw HttpException.createBadRequest(name + ": " + rejection.getMessage());
      }
    });
    return (Record) type.construct(values);
  }
}
