package dev.colonnade.ecs.replication;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.ecs.World;
import dev.colonnade.ecs.replication.Fixtures.Position;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MalformedInputTest {
  /** For a longer search, set the system property {@code fuzz.runs}. */
  @Test
  void jazzerFindsNoInputThatEscapesValidation(@TempDir Path corpus) throws Exception {
    List<byte[]> samples = DecoderFuzzer.createSamples();
    for (int index = 0; index < samples.size(); index++) {
      Files.write(corpus.resolve("sample" + index), samples.get(index));
    }
    int runCount = Integer.getInteger("fuzz.runs", 3000);
    Process jazzer =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx256m",
                "-cp",
                System.getProperty("java.class.path"),
                "com.code_intelligence.jazzer.Jazzer",
                "--target_class=" + DecoderFuzzer.class.getName(),
                "--instrumentation_includes=dev.colonnade.ecs.replication.**",
                "-seed=1",
                "-runs=" + runCount,
                "-max_len=1300",
                ".")
            .directory(corpus.toFile())
            .redirectErrorStream(true)
            .start();
    String output = jazzer.inputReader().readAllAsString();
    assertThat(jazzer.waitFor()).as(output).isZero();
    assertThat(output).contains("Done " + runCount + " runs");
  }

  @Test
  void everyTruncationAndEveryDamagedByteIsRejected() {
    try (World world = Fixtures.createWorld()) {
      ReplicationServer server = ReplicationServer.create(world);
      try (Peer peer = new Peer(server)) {
        world.spawn(new Position(1, 2));
        world.spawn(new Position(3, 4));
        server.send();
        byte[] packet = peer.toClient.getLast();
        for (int index = 0; index < packet.length; index++) {
          byte[] damaged = packet.clone();
          damaged[index]++;
          for (ByteBuffer input :
              List.of(ByteBuffer.wrap(packet, 0, index), ByteBuffer.wrap(damaged))) {
            assertThatThrownBy(() -> peer.client.receive(input))
                .isInstanceOf(ReplicationException.class);
          }
        }
        assertThatThrownBy(() -> peer.session.receive(ByteBuffer.wrap(packet)))
            .hasMessageContainingAll("UPDATES", "client.receive");
        assertThat(peer.world.count()).isZero();
      }
    }
  }
}
