package dev.colonnade.integration;

import static dev.colonnade.integration.TestPaths.PROCESSOR_PATH;
import static dev.colonnade.integration.TestPaths.RUNTIME_CLASS_PATH;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** javac does not run a processor on the class path, so the error has to name the fix. */
class MisconfiguredProcessorIT {
  private static final String[] EXPECTED_FIXES = {
    "annotationProcessorPaths", "annotationProcessor in Gradle", "--processor-path"
  };

  @TempDir Path directory;

  @Test
  void javacReportsFixForProcessorOnClassPath() throws IOException {
    ConsumerProject project = ConsumerProject.create(directory, "readme");
    assertThat(
            project
                .runJavac("-cp", TestPaths.joinPaths(RUNTIME_CLASS_PATH, PROCESSOR_PATH))
                .assertFailure())
        .contains(EXPECTED_FIXES);
  }

  @Test
  void mavenReportsFixForProcessorDeclaredAsDependency() throws IOException {
    ConsumerProject project = ConsumerProject.create(directory, "readme", "maven");
    Path pom = project.resolveFile("pom.xml");
    Files.writeString(
        pom, Files.readString(pom).replaceAll("(?s)<configuration>.*</configuration>", ""));
    project.replaceInFile(
        "pom.xml",
        "</dependencies>",
        """
        <dependency>
          <groupId>dev.colonnade</groupId>
          <artifactId>ecs-processor</artifactId>
          <version>${colonnade.version}</version>
          <scope>provided</scope>
        </dependency></dependencies>\
        """);
    assertThat(project.runMaven("compile").assertFailure()).contains(EXPECTED_FIXES);
  }

  @Test
  void runtimeReportsFixForBuildWithoutProcessor() throws IOException {
    ConsumerProject project = ConsumerProject.create(directory, "lazy");
    project.runJavac("-cp", RUNTIME_CLASS_PATH).assertSuccess();
    assertThat(project.runMainClass("game.Lazy", RUNTIME_CLASS_PATH).assertFailure())
        .contains("Crate")
        .contains(EXPECTED_FIXES);
  }

  @Test
  void moduleImportNeedsSingleTypeImportOfModuleAnnotation() throws IOException {
    ConsumerProject project = ConsumerProject.create(directory, "readme");
    String source = "src/main/java/game/Physics.java";
    String moduleImport = "import module dev.colonnade.ecs;";
    String typeImport = "import dev.colonnade.ecs.annotation.Module;";
    String[] options = {
      "-p",
      RUNTIME_CLASS_PATH,
      "--add-modules",
      "dev.colonnade.ecs",
      "--processor-path",
      PROCESSOR_PATH
    };
    project.replaceInFile(source, typeImport, moduleImport);
    assertThat(project.runJavac(options).assertFailure())
        .contains("Module cannot be converted to Annotation");

    project.replaceInFile(source, moduleImport, moduleImport + typeImport);
    project.runJavac(options).assertSuccess();
  }

  @Test
  void pregeneratedSourcesCompileWithProcessingDisabled() throws IOException {
    ConsumerProject project = ConsumerProject.create(directory, "readme");
    String classPath = TestPaths.joinPaths(RUNTIME_CLASS_PATH, PROCESSOR_PATH);
    project.runJavac("-cp", classPath, "-proc:only", "-s", "src/main/java").assertSuccess();
    project.runJavac("-cp", classPath, "-proc:none").assertSuccess();
    assertThat(project.runMainClass("game.Main", RUNTIME_CLASS_PATH).assertSuccess())
        .isEqualTo(ExpectedOutput.README);
  }
}
