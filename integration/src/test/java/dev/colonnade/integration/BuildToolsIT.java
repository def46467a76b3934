package dev.colonnade.integration;

import static dev.colonnade.integration.TestPaths.RUNTIME_CLASS_PATH;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each documented build configuration compiles and runs a program. */
class BuildToolsIT {
  @TempDir Path directory;

  @Test
  void mavenRunsTheReadmeProgram() throws IOException {
    ConsumerProject project = ConsumerProject.create(directory, "readme", "maven");
    assertThat(project.runMaven("-q", "compile", "exec:java").assertSuccess())
        .contains(ExpectedOutput.README);
  }

  @Test
  void javacRunsTheReadmeProgram() throws IOException {
    ConsumerProject project = ConsumerProject.create(directory, "readme", "javac");
    assertThat(
            project
                .runCommand(List.of("sh", "run.sh", TestPaths.REPOSITORY.toString()))
                .assertSuccess())
        .isEqualTo(ExpectedOutput.README);
  }

  @Test
  void javacCompilesTheReadmeProgramWithoutAWarning() throws IOException {
    ConsumerProject project = ConsumerProject.create(directory, "readme");
    project.compileSources(RUNTIME_CLASS_PATH);
    assertThat(project.runMainClass("game.Main", RUNTIME_CLASS_PATH).assertSuccess())
        .isEqualTo(ExpectedOutput.README);
  }

  @Test
  void javacCompilesTheSimulationWithoutAWarning() throws IOException {
    ConsumerProject project = ConsumerProject.create(directory, "simulation");
    project.compileSources(RUNTIME_CLASS_PATH);
    assertThat(project.runMainClass("game.Main", RUNTIME_CLASS_PATH).assertSuccess())
        .isEqualTo(ExpectedOutput.readSimulation());
  }

  @Test
  void namedModuleNeedsNoOpensDirective() throws IOException {
    ConsumerProject project = ConsumerProject.create(directory, "readme", "lazy", "jpms", "maven");
    project.runMaven("compile").assertSuccess();
    String modulePath = TestPaths.joinPaths("target/classes", RUNTIME_CLASS_PATH);
    assertThat(project.runJava("-p", modulePath, "-m", "game/game.Main").assertSuccess())
        .isEqualTo(ExpectedOutput.README);
    assertThat(project.runJava("-p", modulePath, "-m", "game/game.Lazy").assertSuccess())
        .isEqualTo(ExpectedOutput.LAZY);
  }

  @Test
  void eclipseCompilesTheReadmeProgram() throws IOException {
    ConsumerProject project = ConsumerProject.create(directory, "readme", "lazy");
    assertThat(project.runEcj(RUNTIME_CLASS_PATH).assertSuccess()).isEmpty();
    assertThat(project.runMainClass("game.Main", RUNTIME_CLASS_PATH).assertSuccess())
        .isEqualTo(ExpectedOutput.README);
    assertThat(project.runMainClass("game.Lazy", RUNTIME_CLASS_PATH).assertSuccess())
        .isEqualTo(ExpectedOutput.LAZY);
  }

  @Test
  void eclipseCompilesTheSimulation() throws IOException {
    ConsumerProject project = ConsumerProject.create(directory, "simulation");
    assertThat(project.runEcj(RUNTIME_CLASS_PATH).assertSuccess()).isEmpty();
    assertThat(project.runMainClass("game.Main", RUNTIME_CLASS_PATH).assertSuccess())
        .isEqualTo(ExpectedOutput.readSimulation());
  }
}
