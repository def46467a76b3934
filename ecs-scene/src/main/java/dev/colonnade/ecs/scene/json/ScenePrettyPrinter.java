package dev.colonnade.ecs.scene.json;

import java.util.ArrayList;
import java.util.List;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.PrettyPrinter;
import tools.jackson.core.io.SerializedString;

/** Writes each object or array either on one line, or with one line per entry. */
final class ScenePrettyPrinter implements PrettyPrinter {

  /** Indexed by nesting depth: whether the open container has one line per entry. */
  private final boolean[] multilineByDepth = new boolean[SceneFormat.MAX_DEPTH + 1];

  /** Indexed by indentation level: a line break followed by the indentation. */
  private final List<SerializedString> lineBreaks = new ArrayList<>();

  private int depth;
  private int indentation;

  /** Sets the layout of the next container that opens at {@code containerDepth}. */
  void setMultiline(int containerDepth, boolean multiline) {
    multilineByDepth[containerDepth] = multiline;
  }

  private void openContainer(JsonGenerator out, char bracket) {
    out.writeRaw(bracket);
    if (multilineByDepth[++depth]) {
      indentation++;
    }
  }

  private void closeContainer(JsonGenerator out, char bracket, int entryCount) {
    if (multilineByDepth[depth--]) {
      indentation--;
      if (entryCount > 0) {
        writeLineBreak(out);
      }
    }
    out.writeRaw(bracket);
  }

  private void writeLineBreak(JsonGenerator out) {
    while (lineBreaks.size() <= indentation) {
      lineBreaks.add(new SerializedString("\n" + "  ".repeat(lineBreaks.size())));
    }
    out.writeRaw(lineBreaks.get(indentation));
  }

  @Override
  public void beforeObjectEntries(JsonGenerator out) {
    if (multilineByDepth[depth]) {
      writeLineBreak(out);
    }
  }

  @Override
  public void writeObjectEntrySeparator(JsonGenerator out) {
    out.writeRaw(',');
    if (multilineByDepth[depth]) {
      writeLineBreak(out);
    } else {
      out.writeRaw(' ');
    }
  }

  @Override
  public void writeObjectNameValueSeparator(JsonGenerator out) {
    out.writeRaw(':');
    out.writeRaw(' ');
  }

  @Override
  public void writeStartObject(JsonGenerator out) {
    openContainer(out, '{');
  }

  @Override
  public void writeEndObject(JsonGenerator out, int entryCount) {
    closeContainer(out, '}', entryCount);
  }

  @Override
  public void writeStartArray(JsonGenerator out) {
    openContainer(out, '[');
  }

  @Override
  public void writeEndArray(JsonGenerator out, int elementCount) {
    closeContainer(out, ']', elementCount);
  }

  @Override
  public void beforeArrayValues(JsonGenerator out) {
    beforeObjectEntries(out);
  }

  @Override
  public void writeArrayValueSeparator(JsonGenerator out) {
    writeObjectEntrySeparator(out);
  }

  @Override
  public void writeRootValueSeparator(JsonGenerator out) {
    writeLineBreak(out);
  }
}
