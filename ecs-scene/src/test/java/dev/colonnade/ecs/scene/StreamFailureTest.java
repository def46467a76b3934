package dev.colonnade.ecs.scene;

import static dev.colonnade.ecs.scene.Fixtures.createWorld;
import static dev.colonnade.ecs.scene.Fixtures.toStream;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.scene.Fixtures.Custom;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.io.UncheckedIOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StreamFailureTest {
  private final World world = createWorld();
  private final IOException failure = new IOException("device failure");

  /** A short value fails at the final flush, and a long one while the value is written. */
  @ParameterizedTest
  @ValueSource(ints = {1, 100_000})
  void saveThrowsUncheckedIoException(int valueLength) {
    world.spawn(new Custom("a".repeat(valueLength)));
    OutputStream out =
        new OutputStream() {
          @Override
          public void write(int value) throws IOException {
            throw failure;
          }
        };
    assertThatThrownBy(() -> Scenes.save(world, out))
        .isInstanceOf(UncheckedIOException.class)
        .hasMessageContainingAll("Cannot save", "device failure")
        .cause()
        .isSameAs(failure);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "{\"version\": 1, \"entities\": [{\"components\": {\"custom\": {\"data\": \"abc",
        "{\"entities\": [{\"components\": {\"unknown\": {",
        "{\"version\": 1}"
      })
  void loadThrowsUncheckedIoExceptionAndKeepsTheWorld(String textBeforeFailure) {
    Entity existing = world.spawn();
    InputStream failing =
        new InputStream() {
          @Override
          public int read() throws IOException {
            throw failure;
          }

          @Override
          public int read(byte[] bytes, int offset, int length) throws IOException {
            throw failure;
          }
        };
    InputStream in = new SequenceInputStream(toStream(textBeforeFailure), failing);
    assertThatThrownBy(() -> Scenes.replace(world, in))
        .isInstanceOf(UncheckedIOException.class)
        .hasMessageContainingAll("Cannot load", "device failure")
        .cause()
        .isSameAs(failure);
    assertThat(existing.isAlive()).isTrue();
    assertThat(world.count()).isOne();
  }
}
