package dev.colonnade.integration;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The Gradle builds, which share one daemon. */
class GradleIT {
  private static final String SOURCES = "src/main/java/game/";
  private static final String GENERATED =
      "build/generated/sources/annotationProcessor/java/main/game/";
  private static final String CLASSES = "build/classes/java/main/game/";

  @AfterAll
  static void stopDaemon(@TempDir Path directory) throws IOException {
    ConsumerProject.create(directory).runGradle("--stop").assertSuccess();
  }

  @Test
  void gradleRunsTheReadmeProgram(@TempDir Path directory) throws IOException {
    ConsumerProject project = ConsumerProject.create(directory, "readme", "gradle");
    assertThat(project.runGradle("-q", "run").assertSuccess()).contains(ExpectedOutput.README);
  }

  @Test
  void kaptProcessesKotlinModulesAndReportsFixForKotlinComponent(@TempDir Path directory)
      throws IOException {
    ConsumerProject project = ConsumerProject.create(directory, "kotlin");
    assertThat(project.runGradle("-q", "run").assertSuccess()).contains(ExpectedOutput.README);

    Files.writeString(
        project.resolveFile("src/main/kotlin/game/Mass.kt"),
        "package game\n@dev.colonnade.ecs.annotation.Component @JvmRecord data class Mass(val grams: Int)");
    assertThat(project.runGradle("-q", "classes").assertFailure())
        .contains("[ecs:not-a-record]", "in a .java file");
  }

  /**
   * After each edit Gradle recompiles incrementally, and the output equals that of a clean build.
   */
  @Nested
  class IncrementalBuild {
    private ConsumerProject project;
    private FileTime unrelatedModificationTime;

    @BeforeEach
    void runInitialBuild(@TempDir Path directory) throws IOException {
      project = ConsumerProject.create(directory, "simulation", "gradle");
      Files.writeString(
          project.resolveFile(SOURCES + "Unrelated.java"), createComponentSource("Unrelated"));
      Files.writeString(project.resolveFile(SOURCES + "Fuel.java"), createComponentSource("Fuel"));
      project.runGradle("classes").assertSuccess();
      unrelatedModificationTime =
          Files.getLastModifiedTime(project.resolveFile(GENERATED + "UnrelatedType.java"));
    }

    @Test
    void addingFieldRegeneratesAccessors() throws IOException {
      project.replaceInFile(SOURCES + "Fuel.java", "int amount", "int amount, long reserve");
      rebuildIncrementally();
      assertThat(project.resolveFile(GENERATED + "FuelView.java"))
          .content()
          .contains("long reserve()");
    }

    @Test
    void renamingComponentDeletesStaleOutput() throws IOException {
      Files.move(
          project.resolveFile(SOURCES + "Fuel.java"), project.resolveFile(SOURCES + "Charge.java"));
      project.replaceInFile(SOURCES + "Charge.java", "Fuel", "Charge");
      rebuildIncrementally();
      assertThat(project.listFiles(CLASSES)).containsKeys("ChargeType.class", "ChargeRef.class");
      assertNoOutputFilesFor("Fuel");
    }

    @Test
    void deletingComponentDeletesItsOutput() throws IOException {
      assertThat(project.listFiles(CLASSES)).containsKey("FuelType.class");
      Files.delete(project.resolveFile(SOURCES + "Fuel.java"));
      rebuildIncrementally();
      assertNoOutputFilesFor("Fuel");
    }

    /** In an incremental build the processor reads the unchanged types from class files. */
    @Test
    void recompilingAnyOneFileGeneratesTheSameCode() throws IOException {
      Map<String, String> expectedSources = readGeneratedSources();
      for (String name : project.listFiles(SOURCES).keySet()) {
        if (name.equals("Unrelated.java")) {
          continue;
        }
        Files.writeString(
            project.resolveFile(SOURCES + name), "// Edited.\n", StandardOpenOption.APPEND);
        rebuildIncrementally();
        Map<String, String> actualSources = readGeneratedSources();
        assertThat(actualSources.keySet())
            .as("after editing %s", name)
            .isEqualTo(expectedSources.keySet());
        actualSources.forEach((file, code) ->
            assertThat(code)
                .as("%s after editing %s", file, name)
                .isEqualTo(expectedSources.get(file)));
      }
      assertThat(project.runGradle("-q", "run").assertSuccess())
          .isEqualTo(ExpectedOutput.readSimulation());
    }

    private void rebuildIncrementally() throws IOException {
      assertThat(project.runGradle("--info", "classes").assertSuccess())
          .contains("Task :compileJava")
          .doesNotContain("Full recompilation is required");
      assertThat(Files.getLastModifiedTime(project.resolveFile(GENERATED + "UnrelatedType.java")))
          .as("modification time of an unrelated component's generated source")
          .isEqualTo(unrelatedModificationTime);
    }

    private void assertNoOutputFilesFor(String name) throws IOException {
      for (String directory : List.of(GENERATED, CLASSES)) {
        assertThat(project.listFiles(directory).keySet()).noneMatch(file -> file.startsWith(name));
      }
    }

    private Map<String, String> readGeneratedSources() throws IOException {
      Map<String, String> code = new TreeMap<>();
      for (Map.Entry<String, Path> file : project.listFiles(GENERATED).entrySet()) {
        code.put(file.getKey(), Files.readString(file.getValue()));
      }
      return code;
    }
  }

  private static String createComponentSource(String name) {
    return "package game; @dev.colonnade.ecs.annotation.Component record "
        + name
        + "(int amount) {}";
  }
}
