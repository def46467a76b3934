package dev.colonnade.integration;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A program uses the components, slot, query and module of another jar. */
class LibraryIT {
  private static String classPath;

  @TempDir Path directory;

  @BeforeAll
  static void buildLibrary(@TempDir Path libraryDirectory) throws IOException {
    ConsumerProject library = ConsumerProject.create(libraryDirectory, "library");
    library.compileSources(TestPaths.RUNTIME_CLASS_PATH);
    library
        .runCommand(List.of(TestPaths.getJdkTool("jar"), "cf", "engine.jar", "-C", "classes", "."))
        .assertSuccess();
    classPath =
        TestPaths.joinPaths(library.resolveFile("engine.jar"), TestPaths.RUNTIME_CLASS_PATH);
  }

  @Test
  void javacCompilesAgainstLibrary() throws IOException {
    ConsumerProject project = ConsumerProject.create(directory, "library-user");
    project.compileSources(classPath);
    assertRunsWithoutRegeneratingLibraryClasses(project);
  }

  @Test
  void ecjCompilesAgainstLibrary() throws IOException {
    ConsumerProject project = ConsumerProject.create(directory, "library-user");
    project.runEcj(classPath).assertSuccess();
    assertRunsWithoutRegeneratingLibraryClasses(project);
  }

  private static void assertRunsWithoutRegeneratingLibraryClasses(ConsumerProject project)
      throws IOException {
    assertThat(project.runMainClass("game.Main", classPath).assertSuccess())
        .isEqualTo(ExpectedOutput.LIBRARY_USER);
    assertThat(project.resolveFile("classes/engine")).doesNotExist();
  }
}
