package dev.colonnade.ecs.scene.save;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashSet;
import java.util.Set;

/** Transfers a file's access rights to the file that replaces it. */
final class FilePermissions {
  private FilePermissions() {}

  /**
   * Creates the empty {@code file} with the permissions, owner and group, or the ACL, of {@code
   * original}.
   */
  static void createFileLike(Path file, Path original) throws IOException {
    Set<String> views = original.getFileSystem().supportedFileAttributeViews();
    if (views.contains("posix")) {
      createPosixFile(file, Files.readAttributes(original, PosixFileAttributes.class));
      return;
    }
    Files.createFile(file);
    if (views.contains("acl")) {
      Files.setAttribute(file, "acl:acl", Files.getAttribute(original, "acl:acl"));
    }
  }

  private static void createPosixFile(Path file, PosixFileAttributes original) throws IOException {
    // No other user can open the file before it has its final group and permissions.
    Files.createFile(
        file, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
    PosixFileAttributeView view = Files.getFileAttributeView(file, PosixFileAttributeView.class);
    Set<PosixFilePermission> permissions = new HashSet<>(original.permissions());
    try {
      view.setGroup(original.group());
      view.setOwner(original.owner());
    } catch (FileSystemException _) {
      // Only a privileged process can set any owner and group. Another group must gain no access.
      if (!view.readAttributes().group().equals(original.group())) {
        permissions.removeAll(PosixFilePermissions.fromString("---rwx---"));
      }
    }
    // A file system with fixed permissions, such as FAT, may reject the call.
    if (!view.readAttributes().permissions().equals(permissions)) {
      view.setPermissions(permissions);
    }
  }
}
