package dev.colonnade.integration;

import static dev.colonnade.integration.TestPaths.RUNTIME_CLASS_PATH;
import static org.assertj.core.api.Assertions.assertThat;

import com.android.tools.r8.D8;
import com.android.tools.r8.R8;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** D8 and R8 accept the runtime and generated code. The tests run their output on the JVM. */
class AndroidIT {
  private static final Path RUNTIME_JAR = TestPaths.getJar("ecs-runtime");

  @TempDir Path directory;

  @Test
  void generatedCodeCallsOnlyApi26Methods() throws IOException {
    ConsumerProject project = ConsumerProject.create(directory, "simulation");
    project.runMaven("compile", "animal-sniffer:check").assertSuccess();

    Files.writeString(
        project.resolveFile("src/main/java/game/UnsupportedCall.java"),
        "package game; class UnsupportedCall { Object map = java.util.HashMap.newHashMap(1); }");
    assertThat(project.runMaven("compile", "animal-sniffer:check").assertFailure())
        .contains("Undefined reference", "newHashMap");
  }

  @Test
  void simulationRunsAfterDesugaringForApi26() throws IOException {
    ConsumerProject project = createPackagedProject("simulation");
    project
        .runCommand(
            createToolCommand(D8.class, RUNTIME_JAR), List.of("--classfile", "--min-api", "26"))
        .assertSuccess();
    // D8 writes only classes. An Android build packages the libraries' resources separately.
    try (FileSystem source = FileSystems.newFileSystem(RUNTIME_JAR);
        FileSystem target = FileSystems.newFileSystem(project.resolveFile("rewritten.jar"))) {
      String entry = "META-INF/services/dev.colonnade.ecs.WorldBuilder$Provider";
      Files.createDirectories(target.getPath(entry).getParent());
      Files.copy(source.getPath(entry), target.getPath(entry));
    }
    assertThat(runRewrittenJar(project, "game.Main").assertSuccess())
        .isEqualTo(ExpectedOutput.readSimulation());
  }

  @Test
  void simulationRunsAfterR8Optimization() throws IOException {
    ConsumerProject project = createPackagedProject("simulation");
    runR8(project, "game.Main", RUNTIME_JAR, "--classfile").assertSuccess();
    assertThat(runRewrittenJar(project, "game.Main").assertSuccess())
        .isEqualTo(ExpectedOutput.readSimulation());
  }

  @Test
  void r8CompilesSimulationToDexWithoutMissingClasses() throws IOException {
    ConsumerProject project = createPackagedProject("simulation");
    assertThat(runR8(project, "game.Main", RUNTIME_JAR, "--min-api", "26").assertSuccess())
        .doesNotContain("Missing class");
    try (FileSystem jar = FileSystems.newFileSystem(project.resolveFile("rewritten.jar"))) {
      assertThat(Files.size(jar.getPath("classes.dex"))).isPositive();
    }
  }

  @Test
  void keepRulesPreserveReflectiveLookupOfGeneratedClasses() throws IOException {
    ConsumerProject project = createPackagedProject("lazy");
    runR8(project, "game.Lazy", RUNTIME_JAR, "--classfile").assertSuccess();
    assertThat(runRewrittenJar(project, "game.Lazy").assertSuccess())
        .isEqualTo(ExpectedOutput.LAZY);

    Path jarWithoutRules = Files.copy(RUNTIME_JAR, project.resolveFile("without-rules.jar"));
    try (FileSystem jar = FileSystems.newFileSystem(jarWithoutRules)) {
      Files.delete(jar.getPath("META-INF/proguard/colonnade.pro"));
    }
    Files.writeString(project.resolveFile("dontwarn.pro"), "-dontwarn org.jspecify.**");
    runR8(project, "game.Lazy", jarWithoutRules, "--classfile", "--pg-conf", "dontwarn.pro")
        .assertSuccess();
    assertThat(runRewrittenJar(project, "game.Lazy").assertFailure())
        .contains("has no generated component class");
  }

  private ConsumerProject createPackagedProject(String consumer) throws IOException {
    ConsumerProject project = ConsumerProject.create(directory, consumer);
    project.compileSources(RUNTIME_CLASS_PATH);
    project
        .runCommand(List.of(TestPaths.getJdkTool("jar"), "cf", "game.jar", "-C", "classes", "."))
        .assertSuccess();
    return project;
  }

  /**
   * Runs R8 in full mode. The application's rules keep only the main method of {@code mainClass}.
   */
  private static CommandResult runR8(
      ConsumerProject project, String mainClass, Path runtimeJar, String... options)
      throws IOException {
    Files.writeString(
        project.resolveFile("game.pro"),
        "-keep class " + mainClass + " { public static void main(java.lang.String[]); }");
    return project.runCommand(
        createToolCommand(R8.class, runtimeJar),
        List.of("--pg-conf", "game.pro"),
        List.of(options));
  }

  private static List<String> createToolCommand(Class<?> tool, Path runtimeJar) {
    return List.of(
        TestPaths.getJdkTool("java"),
        "-XX:TieredStopAtLevel=1",
        "-cp",
        TestPaths.findJarOf(tool).toString(),
        tool.getName(),
        "--release",
        "--lib",
        TestPaths.JAVA_HOME.toString(),
        "--output",
        "rewritten.jar",
        "game.jar",
        runtimeJar.toString(),
        TestPaths.getJar("ecs-annotations").toString());
  }

  private static CommandResult runRewrittenJar(ConsumerProject project, String mainClass)
      throws IOException {
    return project.runJava("-cp", "rewritten.jar", mainClass);
  }
}
