package dev.colonnade.ecs.scene.value;

import dev.colonnade.ecs.scene.json.JsonInput;
import dev.colonnade.ecs.scene.json.JsonOutput;
import dev.colonnade.ecs.scene.json.MessageFormatter;
import dev.colonnade.ecs.spi.ValueType;
import java.util.LinkedHashMap;
import java.util.Map;

/** An enum constant, by name. */
final class EnumSerializer implements ValueSerializer {
  private final String typeName;
  private final Map<String, String> aliases;
  private final Map<String, Object> byName = new LinkedHashMap<>();

  EnumSerializer(ValueType type) {
    typeName = type.type().getSimpleName();
    aliases = type.getConstantAliases();
    type.constants().forEach(constant -> byName.put(((Enum<?>) constant).name(), constant));
  }

  @Override
  public Object read(JsonInput in) {
    return resolveConstant(in, in.readString());
  }

  Object resolveConstant(JsonInput in, String name) {
    Object constant = byName.get(aliases.getOrDefault(name, name));
    if (constant != null) {
      return constant;
    }
    in.handleUnknownName(
        typeName + " has no constant " + MessageFormatter.quote(name),
        () ->
            MessageFormatter.suggestName(
                name,
                byName.keySet(),
                "If it was renamed, give it an @Alias; if it was removed, use Scenes.loadLenient."));
    return DROPPED;
  }

  @Override
  public void write(JsonOutput out, Object value) {
    out.generator.writeString(((Enum<?>) value).name());
  }

  @Override
  public boolean isCompound() {
    return false;
  }
}
