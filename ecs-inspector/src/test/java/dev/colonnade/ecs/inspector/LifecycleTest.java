package dev.colonnade.ecs.inspector;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.ecs.World;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LifecycleTest {
  private final World world = World.create();

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void closingTheInspectorOrItsWorldEndsEveryThreadAndFreesThePort(boolean closeWorld)
      throws InterruptedException {
    Set<Thread> before = Thread.getAllStackTraces().keySet();
    Inspector inspector = Inspector.start(world);
    assertThat(new ApiClient(inspector.address()).sendGet("").status()).isEqualTo(200);
    Set<Thread> started = new HashSet<>(Thread.getAllStackTraces().keySet());
    started.removeAll(before);
    // The JVM shares the threads that carry, poll for and unblock virtual threads.
    started.removeIf(thread -> thread.getName().matches("ForkJoinPool.*|.*Poller|VirtualThread.*"));
    assertThat(started).isNotEmpty().allMatch(Thread::isDaemon);

    if (closeWorld) {
      world.close();
    } else {
      inspector.close();
    }
    for (Thread thread : started) {
      thread.join(10_000);
    }
    assertThat(started).noneMatch(Thread::isAlive);
    int port = inspector.address().getPort();
    try (World next = World.create()) {
      assertThat(Inspector.start(next, port).address().getPort()).isEqualTo(port);
    }
    inspector.close();
  }

  /** Starts an inspector and returns without closing anything. */
  static final class UnclosedInspectorMain {
    private UnclosedInspectorMain() {}

    public static void main(String[] arguments) {
      Inspector.start(World.create());
    }
  }

  @Test
  void itPrintsItsAddressAndLetsTheJvmExit() throws IOException, InterruptedException {
    Process process = GameProcess.startJvm(UnclosedInspectorMain.class);
    try {
      assertThat(process.waitFor(60, TimeUnit.SECONDS)).isTrue();
      assertThat(process.exitValue()).isZero();
      assertThat(process.inputReader().readLine())
          .matches("Colonnade inspector: http://127\\.0\\.0\\.1:\\d+/\\w+/");
    } finally {
      process.destroy();
    }
  }

  @Test
  void aPortThatIsInUseOrOutOfRangeIsNamedInTheError() {
    try (Inspector first = Inspector.start(world)) {
      int port = first.address().getPort();
      assertThatThrownBy(() -> Inspector.start(world, port))
          .hasMessageContainingAll("port " + port, "Choose another");
    }
    assertThatThrownBy(() -> Inspector.start(world, 70_000)).hasMessageContaining("70000");
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aFailedStartLeaksNoFileDescriptor() throws IOException {
    try (Inspector first = Inspector.start(world)) {
      long countBefore = countFileDescriptors();
      for (int attempt = 0; attempt < 100; attempt++) {
        assertThatThrownBy(() -> Inspector.start(world, first.address().getPort()))
            .isInstanceOf(UncheckedIOException.class);
      }
      // The margin allows for files that the JVM opens meanwhile.
      assertThat(countFileDescriptors()).isLessThan(countBefore + 20);
    }
  }

  private static long countFileDescriptors() throws IOException {
    try (Stream<Path> descriptors = Files.list(Path.of("/proc/self/fd"))) {
      return descriptors.count();
    }
  }

  @Test
  void incompleteRequestsDoNotBlockOthers() throws IOException {
    List<Socket> sockets = new ArrayList<>();
    try (Inspector inspector = Inspector.start(world)) {
      URI address = inspector.address();
      for (int count = 0; count < 64; count++) {
        sockets.add(new Socket(address.getHost(), address.getPort()));
        sockets.getLast().getOutputStream().write("GET / HTTP/1.1\r\nHost".getBytes(UTF_8));
      }
      assertThat(new ApiClient(address).sendGet("").status()).isEqualTo(200);
    } finally {
      for (Socket socket : sockets) {
        socket.close();
      }
    }
  }

  @Test
  void aClosedWorldIsRejected() {
    world.close();
    assertThatThrownBy(() -> Inspector.start(world)).hasMessageContaining("the world is closed");
  }
}
