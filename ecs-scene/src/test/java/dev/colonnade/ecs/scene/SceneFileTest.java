package dev.colonnade.ecs.scene;

import static dev.colonnade.ecs.scene.Fixtures.createWorld;
import static dev.colonnade.ecs.scene.Fixtures.saveToString;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.ecs.World;
import dev.colonnade.ecs.scene.Fixtures.Frozen;
import dev.colonnade.ecs.scene.Fixtures.Position;
import dev.colonnade.ecs.scene.Fixtures.Ticket;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SceneFileTest {
  private final World world = createWorld();
  @TempDir Path directory;
  private Path file;

  @BeforeEach
  void setUp() {
    file = directory.resolve("save.json");
    world.spawn(new Position(1, 2));
  }

  @Test
  void aSaveReplacesALongerFile() throws IOException {
    Files.writeString(file, "old".repeat(1_000));
    Scenes.save(world, file);
    assertThat(Scenes.load(createWorld(), file).get(0).get(Position.class))
        .isEqualTo(new Position(1, 2));
    assertThat(directory.toFile().list()).containsExactly("save.json");
  }

  @Test
  void throwingCodecLeavesThePreviousFileIntact() throws IOException {
    Files.writeString(file, "old");
    world.spawn(new Ticket(new UUID(0, 0)));
    assertThatThrownBy(() -> Scenes.save(world, file))
        .isInstanceOf(SceneException.class)
        .hasMessageContaining("entity 1, field ticket.code")
        .hasRootCauseMessage("blank ticket");
    assertThat(file).hasContent("old");
    assertThat(directory.toFile().list()).containsExactly("save.json");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void existingFileKeepsItsPermissionsAndNewFileGetsTheDefault() throws IOException {
    Scenes.save(world, file);
    Path referenceFile = Files.createFile(directory.resolve("ordinary"));
    assertThat(Files.getPosixFilePermissions(file))
        .isEqualTo(Files.getPosixFilePermissions(referenceFile));
    for (String mode : List.of("rw-------", "rw-rw-rw-")) {
      Files.setPosixFilePermissions(file, PosixFilePermissions.fromString(mode));
      Scenes.save(world, file);
      assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
          .isEqualTo(mode);
    }
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aLinkIsFollowedWhetherOrNotItsTargetExists() throws IOException {
    Path link = Files.createSymbolicLink(directory.resolve("latest"), file.getFileName());
    for (int iteration = 0; iteration < 2; iteration++) {
      world.spawn(new Frozen());
      Scenes.save(world, link);
      assertThat(link).isSymbolicLink();
      assertThat(Files.readString(file)).isEqualTo(saveToString(world));
    }
  }

  @Test
  void invalidPathErrorsNameTheOperationThePathAndTheCause() {
    assertThatThrownBy(() -> Scenes.save(world, directory))
        .isInstanceOf(UncheckedIOException.class)
        .hasMessage("Cannot save %s: It is a directory, not a regular file.", directory);
    assertThatThrownBy(() -> Scenes.save(world, file.resolve("a")))
        .hasMessageContaining("The directory %s does not exist", file);
    assertThatThrownBy(() -> Scenes.load(world, file))
        .isInstanceOf(UncheckedIOException.class)
        .hasMessage("Cannot load %s: The file does not exist.", file)
        .hasCauseInstanceOf(NoSuchFileException.class);
    assertThatThrownBy(() -> Scenes.replace(world, directory))
        .isInstanceOf(UncheckedIOException.class)
        .hasMessage("Cannot load %s: It is a directory, not a file.", directory);
  }

  @Test
  void nullArgumentErrorsNameTheParameter() {
    assertThatThrownBy(() -> Scenes.save(null, file)).hasMessage("world");
    assertThatThrownBy(() -> Scenes.save(world, (Path) null)).hasMessage("file");
    assertThatThrownBy(() -> Scenes.save(world, (OutputStream) null)).hasMessage("out");
    assertThatThrownBy(() -> Scenes.load(null, file)).hasMessage("world");
    assertThatThrownBy(() -> Scenes.load(world, (Path) null)).hasMessage("file");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void saveReplacesAnEntryOfAZipFileSystem(boolean posixAttributes) throws IOException {
    Path archive = directory.resolve("saves.zip");
    try (FileSystem zip =
        FileSystems.newFileSystem(
            archive, Map.of("create", true, "enablePosixFileAttributes", posixAttributes))) {
      Scenes.save(world, zip.getPath("save.json"));
      world.spawn(new Frozen());
      Scenes.save(world, zip.getPath("save.json"));
    }
    try (FileSystem zip = FileSystems.newFileSystem(archive);
        Stream<Path> entries = Files.list(zip.getPath("/"))) {
      assertThat(entries).containsExactly(zip.getPath("/save.json"));
      assertThat(Scenes.load(createWorld(), zip.getPath("save.json"))).hasSize(2);
    }
  }

  /** Flight Recorder reports each call of FileChannel.force, with its path. */
  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Windows cannot sync a directory.")
  void saveSyncsTheTemporaryFileAndThenTheDirectory() throws IOException {
    Path events = directory.resolve("events.jfr");
    try (Recording recording = new Recording()) {
      recording.enable("jdk.FileForce").withoutThreshold();
      recording.start();
      Scenes.save(world, file);
      recording.dump(events);
    }
    assertThat(RecordingFile.readAllEvents(events))
        .extracting(event -> event.getString("path").replaceAll(".*\\.tmp", "temporary"))
        .containsExactly("temporary", directory.toString());
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "The file would not be sparse.")
  void rejectsAnOversizedFileWithoutReadingIt() throws IOException {
    try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
      sparse.setLength((1L << 31) + 1);
    }
    assertThatThrownBy(() -> Scenes.load(world, file))
        .hasMessageContainingAll("save.json", "2 GiB");
  }

  @Test
  void streamsAreLeftOpen() throws IOException {
    try (OutputStream out = Files.newOutputStream(file)) {
      Scenes.save(world, out);
      out.write(' ');
    }
    try (InputStream in = Files.newInputStream(file)) {
      Scenes.load(world, in);
      assertThat(in.read()).isEqualTo(-1);
    }
  }
}
