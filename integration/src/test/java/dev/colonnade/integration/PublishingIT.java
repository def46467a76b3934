package dev.colonnade.integration;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** Runs the manual's install command in a fresh clone, with an empty repository. */
class PublishingIT {
  static final List<String> INSTALL_ARGUMENTS =
      List.of(
          "install", "-Dmaven.test.skip", "-pl", "ecs-scene,ecs-replication,ecs-inspector", "-am");
  static final List<String> PUBLISHED_ARTIFACTS =
      List.of(
          "ecs-annotations",
          "ecs-processor",
          "ecs-runtime",
          "ecs-scene",
          "ecs-replication",
          "ecs-inspector");

  @TempDir static Path repository;

  /** The working tree is committed first, so that the clone has its uncommitted changes too. */
  @BeforeAll
  static void installFromGitUrl(@TempDir Path originDirectory, @TempDir Path cloneDirectory)
      throws IOException {
    ConsumerProject origin =
        ConsumerProject.create(originDirectory).copyFrom(TestPaths.ROOT_DIRECTORY);
    origin.runGit("init");
    origin.runGit("add", "--all");
    origin.runGit(
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@example.invalid",
        "commit",
        "--message=Test");
    origin.runGit("clone", originDirectory.toUri().toString(), cloneDirectory.toString());
    ConsumerProject.create(cloneDirectory)
        .withEnvironmentVariable("TZ", "Asia/Kathmandu")
        .withEnvironmentVariable(
            "MAVEN_OPTS", "-XX:TieredStopAtLevel=1 -Duser.language=tr -Duser.country=TR")
        .runMaven(repository, INSTALL_ARGUMENTS)
        .assertSuccess();
  }

  /** This covers the checkout's own jars too, which the next test proves to have the same bytes. */
  @Test
  void programUsesEveryModuleOnModulePathAndInRelocatedJar(@TempDir Path directory)
      throws IOException {
    ConsumerProject project = ConsumerProject.create(directory, "all-modules");
    project.runMaven(repository, List.of("package")).assertSuccess();

    String modulePath = TestPaths.joinPaths("target/classes", "target/dependency");
    assertThat(project.runJava("-p", modulePath, "-m", "game/game.Main").assertSuccess())
        .contains(ExpectedOutput.ALL_MODULES)
        .contains("opens game to dev.colonnade.ecs.inspector;");
    assertThat(project.runJava("-cp", "target/shaded.jar", "game.Main").assertSuccess())
        .contains(ExpectedOutput.ALL_MODULES)
        .contains("\"value\":\"7\"");
  }

  @ParameterizedTest
  @FieldSource("PUBLISHED_ARTIFACTS")
  void jarsAreReproducibleAcrossDirectoryLocaleAndTimeZone(String artifact) {
    for (String suffix : List.of(".jar", "-sources.jar", "-javadoc.jar")) {
      Path actualJar = TestPaths.getInstalledFile(repository, artifact, suffix);
      Path expectedJar =
          TestPaths.ROOT_DIRECTORY
              .resolve(artifact)
              .resolve("target")
              .resolve(actualJar.getFileName());
      assertThat(actualJar).hasSameBinaryContentAs(expectedJar);
    }
  }

  @ParameterizedTest
  @FieldSource("PUBLISHED_ARTIFACTS")
  void pomIsFlattenedAndOmitsBuildConfiguration(String artifact) {
    assertThat(TestPaths.getInstalledFile(repository, artifact, ".pom"))
        .content()
        .contains("<name>Colonnade", "<description>")
        .doesNotContain("<parent>", "<build>", "<profiles>", "<properties>", "<scope>test", "${");
  }

  @Test
  void runtimeSourcesAndJavadocIncludeGeneratedTypesAndJavadocOmitsInternals() throws IOException {
    assertThat(listJarEntries("ecs-runtime", "-sources.jar"))
        .contains("dev/colonnade/ecs/World.java", "dev/colonnade/ecs/ChildOfType.java");
    assertThat(listJarEntries("ecs-runtime", "-javadoc.jar"))
        .anyMatch(name -> name.endsWith("dev/colonnade/ecs/World.html"))
        .anyMatch(name -> name.endsWith("dev/colonnade/ecs/ChildOfView.html"))
        .noneMatch(name -> name.contains("/storage/"));
  }

  @Test
  void everyJarDeclaresModuleName() {
    Path[] jars =
        PUBLISHED_ARTIFACTS.stream()
            .map(artifact -> TestPaths.getInstalledFile(repository, artifact, ".jar"))
            .toArray(Path[]::new);
    assertThat(ModuleFinder.of(jars).findAll())
        .extracting(module ->
            module.descriptor().name() + (module.descriptor().isAutomatic() ? " (automatic)" : ""))
        .containsExactlyInAnyOrder(
            "dev.colonnade.ecs.annotation",
            "dev.colonnade.ecs.processor (automatic)",
            "dev.colonnade.ecs",
            "dev.colonnade.ecs.scene",
            "dev.colonnade.ecs.replication",
            "dev.colonnade.ecs.inspector");
  }

  private static List<String> listJarEntries(String artifact, String suffix) throws IOException {
    try (ZipFile jar =
        new ZipFile(TestPaths.getInstalledFile(repository, artifact, suffix).toFile())) {
      return jar.stream().map(ZipEntry::getName).toList();
    }
  }
}
