package dev.colonnade.ecs.scene.value;

import dev.colonnade.ecs.scene.json.JsonInput;
import dev.colonnade.ecs.scene.json.JsonOutput;
import dev.colonnade.ecs.spi.ValueType;
import java.lang.reflect.Array;
import tools.jackson.core.JsonToken;

/** An array. A dropped element becomes null, so that the other elements keep their indexes. */
record ArraySerializer(ValueType type, ValueSerializer element) implements ValueSerializer {
  @Override
  public Object read(JsonInput in) {
    in.expect(JsonToken.START_ARRAY, "an array");
    boolean primitive = type.element().type().isPrimitive();
    Object array = type.newArray(4);
    int length = 0;
    for (; in.nextElement(); length++) {
      if (length == Array.getLength(array)) {
        array = resizeArray(array, length, length + length / 2);
      }
      Object value = ValueSerializer.readElement(element, in, primitive);
      Array.set(array, length, value == DROPPED ? null : value);
    }
    return resizeArray(array, length, length);
  }

  private Object resizeArray(Object array, int length, int capacity) {
    Object copy = type.newArray(capacity);
    System.arraycopy(array, 0, copy, 0, length);
    return copy;
  }

  @Override
  public void write(JsonOutput out, Object value) {
    out.startArray(element.isCompound());
    for (int index = 0, length = Array.getLength(value); index < length; index++) {
      ValueSerializer.writeNullable(element, out, Array.get(value, index));
    }
    out.generator.writeEndArray();
  }
}
