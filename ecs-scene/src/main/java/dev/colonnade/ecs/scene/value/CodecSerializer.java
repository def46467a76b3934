package dev.colonnade.ecs.scene.value;

import dev.colonnade.ecs.Codec;
import dev.colonnade.ecs.scene.json.JsonInput;
import dev.colonnade.ecs.scene.json.JsonOutput;
import dev.colonnade.ecs.scene.json.SourceLocation;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A field that a user codec converts to plain data. The codec is created on first use. */
final class CodecSerializer implements ValueSerializer {
  private static final ValueSerializer PLAIN_DATA = new PlainDataSerializer();

  private final Supplier<Codec<?>> codecFactory;
  private final Class<?> fieldType;
  private @Nullable Codec<Object> codec;

  CodecSerializer(Supplier<Codec<?>> codecFactory, Class<?> fieldType) {
    this.codecFactory = codecFactory;
    this.fieldType = fieldType;
  }

  @SuppressWarnings("unchecked") // The processor checks that the codec is for the field's type.
  private Codec<Object> getCodec() {
    if (codec == null) {
      codec = (Codec<Object>) codecFactory.get();
    }
    return codec;
  }

  @Override
  public @Nullable Object read(JsonInput in) {
    int line = in.getLine();
    in.notifyCodecUse();
    Object data = PLAIN_DATA.read(in);
    if (data == null) {
      throw in.createMismatchError("data for the codec of a " + fieldType.getSimpleName());
    }
    try {
      return getCodec().decode(data);
    } catch (RuntimeException failure) {
      throw new SourceLocation(line, in.getLocation().field()).createError("The codec", failure);
    }
  }

  @Override
  public void write(JsonOutput out, Object value) {
    Object data;
    try {
      data = getCodec().encode(value);
    } catch (RuntimeException failure) {
      throw out.getLocation().createError("The codec", failure);
    }
    if (data == null) {
      out.saveContext.markLossy();
    }
    ValueSerializer.writeNullable(PLAIN_DATA, out, data);
  }
}
