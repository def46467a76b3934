package dev.colonnade.ecs.scene.value;

import dev.colonnade.ecs.scene.json.JsonInput;
import dev.colonnade.ecs.scene.json.JsonOutput;
import dev.colonnade.ecs.scene.json.MessageFormatter;
import dev.colonnade.ecs.spi.ValueType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import tools.jackson.core.JsonToken;

/** A record of a sealed interface: an object whose only key is the record's tag. */
final class SealedSerializer implements ValueSerializer {
  private final String typeName;
  private final List<String> tags = new ArrayList<>();
  private final Map<String, RecordSerializer> byTag = new HashMap<>();
  private final Map<Class<?>, RecordSerializer> byClass = new HashMap<>();

  SealedSerializer(ValueType type) {
    typeName = type.type().getSimpleName();
    for (ValueType permitted : type.listPermittedRecords()) {
      RecordSerializer serializer = new RecordSerializer(permitted);
      tags.add(permitted.getSerialName());
      byTag.put(permitted.getSerialName(), serializer);
      permitted.getAliases().forEach(alias -> byTag.put(alias, serializer));
      byClass.put(permitted.type(), serializer);
    }
  }

  @Override
  public Object read(JsonInput in) {
    String tag = in.parser.hasToken(JsonToken.START_OBJECT) ? in.parser.nextName() : null;
    if (tag == null) {
      throw in.createMismatchError(
          "an object whose key is a type of "
              + typeName
              + ", such as {"
              + MessageFormatter.quote(tags.getFirst())
              + ": {}}");
    }
    RecordSerializer serializer = byTag.get(tag);
    Object value = DROPPED;
    if (serializer == null) {
      in.handleUnknownName(
          typeName + " has no type " + MessageFormatter.quote(tag),
          () ->
              MessageFormatter.suggestName(
                  tag,
                  tags,
                  "If it was renamed, give it an @Alias; if it was removed, use Scenes.loadLenient."));
      in.skipValue();
    } else {
      in.parser.nextToken();
      value = serializer.read(in);
    }
    if (in.parser.nextName() != null) {
      throw in.createError(
          "A value of "
              + typeName
              + " has one key, which names its type. Put the fields in that key's object.");
    }
    return value;
  }

  @Override
  public void write(JsonOutput out, Object value) {
    RecordSerializer serializer = Objects.requireNonNull(byClass.get(value.getClass()));
    out.startObject(false);
    out.generator.writeName(serializer.type.getSerialName());
    serializer.write(out, value);
    out.generator.writeEndObject();
  }
}
