package dev.colonnade.ecs.scene.save;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Objects;
import java.util.UUID;

/** Replaces a file by writing a temporary file in the same directory and renaming it. */
public final class AtomicFile {
  private static final int MAX_LINKS = 40;

  /** Writes a file's bytes. */
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  private AtomicFile() {}

  /** Returns once the content and the rename are on the storage device. */
  public static void replace(Path file, Content content) throws IOException {
    Path target = followLinks(file.toAbsolutePath());
    boolean exists = Files.exists(target);
    checkTarget(target, exists);
    Path temporary = target.resolveSibling(".scene-" + UUID.randomUUID() + ".tmp");
    try {
      if (exists) {
        FilePermissions.createFileLike(temporary, target);
      } else {
        Files.createFile(temporary);
      }
      try (FileChannel channel = FileChannel.open(temporary, StandardOpenOption.WRITE)) {
        content.writeTo(Channels.newOutputStream(channel));
        channel.force(true);
      }
      // With ATOMIC_MOVE alone, a provider may fail if the target exists, as the zip provider does.
      Files.move(
          temporary, target, StandardCopyOption.ATOMIC_MOVE, StandardCopyOption.REPLACE_EXISTING);
    } finally {
      Files.deleteIfExists(temporary);
    }
    syncDirectory(Objects.requireNonNull(target.getParent()));
  }

  private static void checkTarget(Path target, boolean exists) throws IOException {
    if (!exists) {
      Path directory = Objects.requireNonNull(target.getParent());
      if (!Files.isDirectory(directory)) {
        throw new NoSuchFileException(
            target.toString(),
            null,
            "The directory " + directory + " does not exist. Create it first");
      }
    } else if (!Files.isRegularFile(target)) {
      throw new FileSystemException(
          target.toString(),
          null,
          Files.isDirectory(target)
              ? "It is a directory, not a regular file"
              : "It is not a regular file");
    } else if (!Files.isWritable(target)) {
      throw new AccessDeniedException(target.toString(), null, "The file is read-only");
    }
  }

  /** Makes a rename in {@code directory} durable. */
  private static void syncDirectory(Path directory) throws IOException {
    FileChannel channel;
    try {
      channel = FileChannel.open(directory, StandardOpenOption.READ);
    } catch (FileSystemException _) {
      // Windows and the zip provider cannot open a directory, and offer no other way to sync it.
      return;
    }
    try (channel) {
      channel.force(true);
    }
  }

  /** Unlike {@link Path#toRealPath}, this follows a link to a file that does not exist yet. */
  private static Path followLinks(Path file) throws IOException {
    Path target = file;
    for (int linkCount = 0; Files.isSymbolicLink(target); linkCount++) {
      if (linkCount == MAX_LINKS) {
        throw new FileSystemException(file.toString(), null, "Its symbolic links form a loop");
      }
      target = target.resolveSibling(Files.readSymbolicLink(target));
    }
    return target;
  }
}
