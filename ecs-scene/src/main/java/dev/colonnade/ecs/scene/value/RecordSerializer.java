package dev.colonnade.ecs.scene.value;

import dev.colonnade.ecs.scene.json.ContentException;
import dev.colonnade.ecs.scene.json.JsonInput;
import dev.colonnade.ecs.scene.json.JsonOutput;
import dev.colonnade.ecs.scene.json.MessageFormatter;
import dev.colonnade.ecs.scene.json.SourceLocation;
import dev.colonnade.ecs.spi.Member;
import dev.colonnade.ecs.spi.ValueType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonToken;
import tools.jackson.core.io.SerializedString;

/** A record: an object with a key for each field that is not transient. */
final class RecordSerializer implements ValueSerializer {
  /** The sentinel for an explicit null, because a null array element means a missing field. */
  private static final Sentinel EXPLICIT_NULL = Sentinel.EXPLICIT_NULL;

  /** {@code index} is the field's index among all the record's members, transient ones included. */
  private record Field(
      int index,
      SerializedString name,
      Member member,
      ValueSerializer serializer,
      boolean primitive) {}

  final ValueType type;

  private final Map<String, Field> byName = new HashMap<>();

  /** Created on first use, so that a record type may be recursive. */
  private Field @Nullable [] fields;

  private int memberCount;
  private boolean written;

  RecordSerializer(ValueType type) {
    this.type = type;
  }

  private Field[] getFields() {
    if (fields == null) {
      fields = createFields();
    }
    return fields;
  }

  private Field[] createFields() {
    List<Field> savedFields = new ArrayList<>();
    for (Member member : type.members()) {
      int index = memberCount++;
      if (!member.isTransient()) {
        SerializedString name = new SerializedString(member.name());
        boolean primitive = member.type().type().isPrimitive();
        Field field = new Field(index, name, member, SerializerFactory.create(member), primitive);
        savedFields.add(field);
        byName.put(member.name(), field);
        member.aliases().forEach(alias -> byName.put(alias, field));
      }
    }
    return savedFields.toArray(new Field[0]);
  }

  /** Returns the record, or a {@link PartialRecord} if it needs defaults. */
  @Override
  public Object read(JsonInput in) {
    in.expect(JsonToken.START_OBJECT, "an object");
    Field[] expected = getFields();
    @Nullable Object[] values = new Object[memberCount];
    int completeCount = 0;
    for (int keyIndex = 0; ; keyIndex++) {
      Field predicted = keyIndex < expected.length ? expected[keyIndex] : null;
      String name = in.nextKey(predicted == null ? null : predicted.name);
      if (name == null) {
        break;
      }
      Field field =
          predicted != null && name.equals(predicted.name.getValue())
              ? predicted
              : findField(in, name);
      if (field == null) {
        continue;
      }
      if (values[field.index] != null) {
        throw in.createDuplicateKeyError();
      }
      boolean isNull = in.parser.nextToken() == JsonToken.VALUE_NULL && !field.primitive;
      Object value = isNull ? field.serializer.getNullValue() : field.serializer.read(in);
      values[field.index] = value == null ? EXPLICIT_NULL : value;
      if (value != DROPPED && !(value instanceof PartialRecord)) {
        completeCount++;
      }
    }
    if (completeCount < memberCount) {
      return new PartialRecord(this, values, in.getLocation());
    }
    try {
      return construct(values);
    } catch (RuntimeException failure) {
      throw wrapConstructorFailure(in.getLocation(), failure);
    }
  }

  private @Nullable Field findField(JsonInput in, String name) {
    Field field = byName.get(name);
    if (field == null) {
      in.handleUnknownName(
          type.type().getSimpleName() + " has no saved field " + MessageFormatter.quote(name),
          () -> explainUnknownField(name));
      in.skipValue();
    }
    return field;
  }

  private String explainUnknownField(String name) {
    if (type.members().stream().anyMatch(member -> member.name().equals(name))) {
      return "The field is @Transient. Remove it from the file, or use Scenes.loadLenient.";
    }
    return MessageFormatter.suggestName(
        name,
        Arrays.stream(getFields()).map(field -> field.member.name()).toList(),
        "If it was renamed, give it an @Alias; if it was removed, use Scenes.loadLenient.");
  }

  Object construct(@Nullable Object[] values) {
    for (int index = 0; index < values.length; index++) {
      if (values[index] == EXPLICIT_NULL) {
        values[index] = null;
      }
    }
    return type.construct(values);
  }

  ContentException wrapConstructorFailure(SourceLocation location, RuntimeException failure) {
    return location.createError("The constructor of " + type.type().getSimpleName(), failure);
  }

  @Override
  public void write(JsonOutput out, Object value) {
    out.startObject(false);
    for (Field field : getFields()) {
      Object fieldValue = field.member.getter().apply(value);
      if (!field.primitive && field.serializer.isOmitted(fieldValue)) {
        out.saveContext.markLossy();
      } else {
        out.generator.writeName(field.name);
        ValueSerializer.writeNullable(field.serializer, out, fieldValue);
      }
    }
    out.generator.writeEndObject();
    // Transient fields load with the same defaults in every value, so one value is verified.
    if (!written && getFields().length < memberCount) {
      out.saveContext.markLossy();
    }
    written = true;
  }
}
