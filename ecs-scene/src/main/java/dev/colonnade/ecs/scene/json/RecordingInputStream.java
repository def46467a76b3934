package dev.colonnade.ecs.scene.json;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.exc.JacksonIOException;

/** Retains the most recently read bytes, so that a syntax error can quote the text. */
public final class RecordingInputStream extends InputStream {
  private static final int RETAINED_BYTES = 32 * 1024;
  private static final int LOOKAHEAD_BYTES = 4 * 1024;

  private final InputStream source;
  private final byte[] buffer = new byte[4 * RETAINED_BYTES];
  private int length;

  /** The stream offset of {@code buffer[0]}. */
  private long startOffset;

  private boolean endReached;

  public RecordingInputStream(InputStream source) {
    this.source = source;
  }

  @Override
  public int read() throws IOException {
    byte[] single = new byte[1];
    return readNBytes(single, 0, 1) == 0 ? -1 : Byte.toUnsignedInt(single[0]);
  }

  @Override
  public int read(byte[] bytes, int offset, int maxCount) throws IOException {
    int count = source.read(bytes, offset, Math.min(maxCount, RETAINED_BYTES));
    if (count < 0) {
      endReached = true;
      return count;
    }
    if (length + count > buffer.length) {
      System.arraycopy(buffer, length - RETAINED_BYTES, buffer, 0, RETAINED_BYTES);
      startOffset += length - RETAINED_BYTES;
      length = RETAINED_BYTES;
    }
    System.arraycopy(bytes, offset, buffer, length, count);
    length += count;
    return count;
  }

  /**
   * Returns the text around {@code errorOffset}, after reading ahead to complete its line. Returns
   * null if the offset is not retained, as for a UTF-16 file, where the parser reports -1.
   */
  @Nullable SourceExcerpt readExcerpt(long errorOffset) {
    try {
      readNBytes(LOOKAHEAD_BYTES);
    } catch (IOException failure) {
      throw JacksonIOException.construct(failure);
    }
    if (errorOffset < startOffset || errorOffset > startOffset + length) {
      return null;
    }
    String text = new String(buffer, 0, length, StandardCharsets.ISO_8859_1);
    return new SourceExcerpt(text, startOffset, (int) (errorOffset - startOffset), endReached);
  }
}
