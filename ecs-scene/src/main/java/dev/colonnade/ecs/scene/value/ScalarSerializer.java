package dev.colonnade.ecs.scene.value;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.scene.json.JsonInput;
import dev.colonnade.ecs.scene.json.JsonOutput;
import dev.colonnade.ecs.scene.json.NumberReader;
import dev.colonnade.ecs.spi.ValueType;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonToken;

/** A primitive, its box, a string or an entity. */
record ScalarSerializer(ValueType.Kind kind) implements ValueSerializer {
  static final ScalarSerializer STRING = new ScalarSerializer(ValueType.Kind.STRING);

  @Override
  public @Nullable Object read(JsonInput in) {
    return switch (kind) {
      case BOOLEAN -> in.readBoolean();
      case BYTE -> (byte) NumberReader.readInteger(in, Byte.MIN_VALUE, Byte.MAX_VALUE);
      case SHORT -> (short) NumberReader.readInteger(in, Short.MIN_VALUE, Short.MAX_VALUE);
      case INT -> (int) NumberReader.readInteger(in, Integer.MIN_VALUE, Integer.MAX_VALUE);
      case LONG -> NumberReader.readInteger(in, Long.MIN_VALUE, Long.MAX_VALUE);
      case FLOAT -> NumberReader.readFloat(in);
      case DOUBLE -> NumberReader.readDouble(in);
      case CHAR -> readChar(in);
      case ENTITY -> in.readEntity();
      default -> in.readString();
    };
  }

  private static char readChar(JsonInput in) {
    if (!in.parser.hasToken(JsonToken.VALUE_STRING) || in.parser.getStringLength() != 1) {
      throw in.createMismatchError("a string of one char");
    }
    return in.parser.getString().charAt(0);
  }

  @Override
  public void write(JsonOutput out, Object value) {
    switch (kind) {
      case BOOLEAN -> out.generator.writeBoolean((Boolean) value);
      case BYTE, SHORT, INT -> out.generator.writeNumber(((Number) value).intValue());
      case LONG -> out.generator.writeNumber((long) value);
      case FLOAT -> out.writeFloat((float) value);
      case DOUBLE -> out.writeDouble((double) value);
      case ENTITY -> out.writeId(out.saveContext.getFileId((Entity) value));
      default -> out.writeString(value.toString());
    }
  }

  @Override
  public boolean isCompound() {
    return false;
  }
}
