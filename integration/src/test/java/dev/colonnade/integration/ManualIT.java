package dev.colonnade.integration;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The manual contains exactly the files and commands that the other tests run. */
class ManualIT {
  private static final Path GETTING_STARTED_PAGE =
      TestPaths.ROOT_DIRECTORY.resolve("docs/getting-started.md");

  @ParameterizedTest
  @CsvSource({
    "xml, maven/pom.xml",
    "groovy, gradle/build.gradle",
    "kotlin, kotlin/build.gradle.kts",
    "kotlin, kotlin/src/main/kotlin/game/Main.kt",
    "sh, javac/run.sh",
    "text, jpms/src/main/java/module-info.java"
  })
  void gettingStartedShowsTheTestedFile(String language, String file) throws IOException {
    assertThat(GETTING_STARTED_PAGE).content().contains(formatCodeBlock(language, file));
  }

  @ParameterizedTest
  @ValueSource(strings = {"README.md", "docs/getting-started.md"})
  void bothPagesShowTheTestedInstallCommandAndOutput(String page) {
    assertThat(TestPaths.ROOT_DIRECTORY.resolve(page))
        .content()
        .contains(
            "mvn " + String.join(" ", PublishingIT.INSTALL_ARGUMENTS) + "\n",
            ExpectedOutput.README);
  }

  @ParameterizedTest
  @ValueSource(strings = {"Position", "Velocity", "Frozen", "Physics", "Main"})
  void theReadmeShowsTheProgramThatTheConsumersRun(String typeName) throws IOException {
    assertThat(TestPaths.ROOT_DIRECTORY.resolve("README.md"))
        .content()
        .contains(formatCodeBlock("java", "readme/src/main/java/game/" + typeName + ".java"));
  }

  private static String formatCodeBlock(String language, String file) throws IOException {
    return "```"
        + language
        + "\n"
        + Files.readString(ConsumerProject.CONSUMERS_DIRECTORY.resolve(file))
        + "```";
  }
}
