package dev.colonnade.ecs.scene.json;

import java.io.Closeable;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.PrettyPrinter;

/** Writes the tokens of a scene file, and rejects output that exceeds the limits of a load. */
public final class JsonOutput implements Closeable {
  public final JsonGenerator generator;
  public final SaveContext saveContext;

  private final ScenePrettyPrinter prettyPrinter = new ScenePrettyPrinter();

  public JsonOutput(OutputStream out, SaveContext saveContext) {
    this.saveContext = saveContext;
    ObjectWriteContext context =
        new ObjectWriteContext.Base() {
          @Override
          public PrettyPrinter getPrettyPrinter() {
            return prettyPrinter;
          }
        };
    generator = SceneFormat.JSON.createGenerator(context, new SizeLimitedStream(out));
  }

  public void writeId(@Nullable Object id) {
    if (id instanceof Integer number) {
      generator.writeNumber(number.intValue());
    } else {
      generator.writeString((String) id);
    }
  }

  public void writeString(String text) {
    if (text.length() > SceneFormat.MAX_STRING_CHARS) {
      throw getLocation()
          .createError(
              "A string holds at most " + SceneFormat.MAX_STRING_CHARS + " chars. Split it up.");
    }
    generator.writeString(text);
  }

  /**
   * Writes the digits of {@link Float#toString}. Jackson's fast writer matches those except for the
   * smallest subnormal values.
   */
  public void writeFloat(float value) {
    if (value != 0 && Math.abs(value) < Float.MIN_NORMAL) {
      generator.writeNumber(Float.toString(value));
    } else {
      generator.writeNumber(value);
    }
  }

  /** As {@link #writeFloat}, with the digits of {@link Double#toString}. */
  public void writeDouble(double value) {
    if (value != 0 && Math.abs(value) < Double.MIN_NORMAL) {
      generator.writeNumber(Double.toString(value));
    } else {
      generator.writeNumber(value);
    }
  }

  /** If {@code multiline}, each entry is written on its own line. */
  public void startObject(boolean multiline) {
    enterContainer(multiline);
    generator.writeStartObject();
  }

  /** If {@code multiline}, each element is written on its own line. */
  public void startArray(boolean multiline) {
    enterContainer(multiline);
    generator.writeStartArray();
  }

  private void enterContainer(boolean multiline) {
    int depth = generator.streamWriteContext().getNestingDepth() + 1;
    if (depth > SceneFormat.MAX_DEPTH) {
      throw getLocation()
          .createError(
              "The value contains itself, or nests deeper than "
                  + SceneFormat.MAX_DEPTH
                  + " levels. Flatten it with a codec.");
    }
    prettyPrinter.setMultiline(depth, multiline);
  }

  public SourceLocation getLocation() {
    return SourceLocation.of(0, generator.streamWriteContext());
  }

  @Override
  public void close() {
    generator.close();
  }

  private static final class SizeLimitedStream extends FilterOutputStream {
    private long byteCount;

    SizeLimitedStream(OutputStream out) {
      super(out);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
      byteCount += length;
      if (byteCount > SceneFormat.MAX_BYTES) {
        throw new SourceLocation(0, null).createError(SceneFormat.SIZE_LIMIT_MESSAGE);
      }
      out.write(bytes, offset, length);
    }
  }
}
