package dev.colonnade.benchmarks.scene;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;

/** A scene in reused memory, so that neither the disk nor a copy is timed. */
final class SceneBuffer extends ByteArrayOutputStream {
  synchronized InputStream openInputStream() {
    return new ByteArrayInputStream(buf, 0, count);
  }

  /** Hashes every byte except whitespace. */
  synchronized long hashTokens() {
    long hash = 0;
    for (int offset = 0; offset < count; offset++) {
      if (buf[offset] > ' ') {
        hash = hash * 31 + buf[offset];
      }
    }
    return hash;
  }
}
