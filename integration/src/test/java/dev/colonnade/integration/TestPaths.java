package dev.colonnade.integration;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.palantir.javapoet.JavaFile;
import java.io.File;
import java.net.URI;
import java.nio.file.Path;
import java.util.Arrays;

/** The paths of the build tools and of the jars under test. */
final class TestPaths {
  static final String VERSION = System.getProperty("colonnade.version");
  static final Path JAVA_HOME = Path.of(System.getProperty("java.home"));
  static final Path MODULE_DIRECTORY = Path.of("").toAbsolutePath();
  static final Path ROOT_DIRECTORY = MODULE_DIRECTORY.getParent();

  /** The local Maven repository of every consumer, which contains this build's jars. */
  static final Path REPOSITORY = MODULE_DIRECTORY.resolve("target/repository");

  static final String RUNTIME_CLASS_PATH =
      joinPaths(getJar("ecs-runtime"), getJar("ecs-annotations"));
  static final String PROCESSOR_PATH =
      joinPaths(getJar("ecs-processor"), findJarOf(JavaFile.class));

  private TestPaths() {}

  static Path getHomeDirectory(String variable) {
    String home = System.getenv(variable);
    assertThat(home).as("%s, which `source .ci/tools` sets", variable).isNotBlank();
    return Path.of(home);
  }

  static String getJdkTool(String name) {
    return JAVA_HOME.resolve("bin", name).toString();
  }

  static Path getJar(String artifact) {
    return getInstalledFile(REPOSITORY, artifact, ".jar");
  }

  static Path getInstalledFile(Path repository, String artifact, String suffix) {
    return repository.resolve(
        "dev", "colonnade", artifact, VERSION, artifact + "-" + VERSION + suffix);
  }

  static Path findJarOf(Class<?> type) {
    return Path.of(URI.create(type.getProtectionDomain().getCodeSource().getLocation().toString()));
  }

  /** Joins entries into a class path. */
  static String joinPaths(Object... entries) {
    return Arrays.stream(entries).map(Object::toString).collect(joining(File.pathSeparator));
  }
}
