package dev.colonnade.ecs.scene.json;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.util.stream.IntStream;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.ObjectWriteContext;

/** JSON that is parsed after its file was read. It keeps the file's line of each token. */
public final class Transcript {
  /** The tokens from the start of a captured value's document to the value. */
  private static final int WRAPPER_TOKEN_COUNT = 5;

  private final byte[] json;

  /** By zero-based line of {@link #json}, the line of the file. */
  private final int[] fileLines;

  private Transcript(byte[] json, int[] fileLines) {
    this.json = json;
    this.fileLines = fileLines;
  }

  /**
   * Copies the value at the current token, and stops on its last token. It is wrapped as the
   * resource {@code key}, so that errors have the usual field path.
   */
  public static Transcript captureValue(JsonInput in, String key) {
    Builder builder = new Builder(in.getLine());
    JsonGenerator out = builder.generator;
    out.writeStartObject().writeName(SceneFormat.RESOURCES).writeStartObject().writeName(key);
    int depth = 0;
    do {
      builder.setFileLine(in.getLine());
      JsonToken token = in.parser.currentToken();
      if (token.isNumeric()) {
        out.writeNumber(in.parser.getString());
      } else {
        out.copyCurrentEvent(in.parser);
      }
      depth += token.isStructStart() ? 1 : token.isStructEnd() ? -1 : 0;
    } while (depth > 0 && in.parser.nextToken() != null);
    out.writeEndObject().writeEndObject();
    return builder.build();
  }

  /** Returns a parser on the first token of the value that {@link #captureValue} copied. */
  public JsonParser openValue() {
    JsonParser parser = SceneFormat.JSON.createParser(ObjectReadContext.empty(), json);
    for (int count = 0; count < WRAPPER_TOKEN_COUNT; count++) {
      parser.nextToken();
    }
    return parser;
  }

  public InputStream openStream() {
    return new ByteArrayInputStream(json);
  }

  public int getFileLine(int line) {
    return fileLines[Math.clamp(line - 1, 0, fileLines.length - 1)];
  }

  /** Writes a transcript token by token. */
  public static final class Builder {
    private final ByteArrayOutputStream buffer = new ByteArrayOutputStream();
    public final JsonGenerator generator =
        SceneFormat.JSON.createGenerator(ObjectWriteContext.empty(), buffer);
    private final IntStream.Builder fileLines = IntStream.builder();
    private int currentLine;

    public Builder(int firstLine) {
      currentLine = firstLine;
      fileLines.add(firstLine);
    }

    /** Sets the file's line of the following tokens. */
    public void setFileLine(int line) {
      if (line != currentLine) {
        generator.writeRaw('\n');
        fileLines.add(line);
        currentLine = line;
      }
    }

    public Transcript build() {
      generator.close();
      return new Transcript(buffer.toByteArray(), fileLines.build().toArray());
    }
  }
}
