package dev.colonnade.ecs.scene.value;

import dev.colonnade.ecs.scene.json.JsonInput;
import dev.colonnade.ecs.scene.json.JsonOutput;
import java.util.Optional;

/** An {@code Optional}: its value, or null if it is empty. */
record OptionalSerializer(ValueSerializer element) implements ValueSerializer {
  @Override
  public Object read(JsonInput in) {
    Object value = ValueSerializer.readElement(element, in, false);
    return value == DROPPED ? DROPPED : Optional.ofNullable(value);
  }

  @Override
  public Object getNullValue() {
    return Optional.empty();
  }

  @Override
  public void write(JsonOutput out, Object value) {
    ValueSerializer.writeNullable(element, out, ((Optional<?>) value).orElse(null));
  }
}
