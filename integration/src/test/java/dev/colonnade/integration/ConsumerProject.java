package dev.colonnade.integration;

import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.eclipse.jdt.core.compiler.batch.BatchCompiler;

/** A copy of a consumer project outside the checkout, and the build commands that run in it. */
final class ConsumerProject {
  static final Path CONSUMERS_DIRECTORY = TestPaths.MODULE_DIRECTORY.resolve("consumers");

  private static final Set<String> EXCLUDED_NAMES = Set.of("target", ".git");
  private static final Duration COMMAND_TIMEOUT = Duration.ofMinutes(10);

  private final Path directory;
  private final Map<String, String> environment = new HashMap<>();

  private ConsumerProject(Path directory) {
    this.directory = directory;
    environment.put("JAVA_HOME", TestPaths.JAVA_HOME.toString());
    environment.put(
        "PATH", TestPaths.joinPaths(TestPaths.JAVA_HOME.resolve("bin"), System.getenv("PATH")));
    environment.put("MAVEN_OPTS", "-XX:TieredStopAtLevel=1");
    environment.put(
        "OUTER_REPOSITORY", Path.of(System.getProperty("outer.repository")).toUri().toString());
  }

  /** Merges the named subdirectories of {@code consumers/} into {@code directory}. */
  static ConsumerProject create(Path directory, String... consumers) throws IOException {
    ConsumerProject project = new ConsumerProject(directory);
    for (String consumer : consumers) {
      project.copyFrom(CONSUMERS_DIRECTORY.resolve(consumer));
    }
    return project;
  }

  ConsumerProject copyFrom(Path sourceDirectory) throws IOException {
    Files.walkFileTree(
        sourceDirectory,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult preVisitDirectory(Path source, BasicFileAttributes attributes)
              throws IOException {
            if (EXCLUDED_NAMES.contains(source.getFileName().toString())) {
              return FileVisitResult.SKIP_SUBTREE;
            }
            Files.createDirectories(directory.resolve(sourceDirectory.relativize(source)));
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFile(Path source, BasicFileAttributes attributes)
              throws IOException {
            // In a linked worktree, .git is a file, through which git would change the original.
            if (!EXCLUDED_NAMES.contains(source.getFileName().toString())) {
              Files.copy(source, directory.resolve(sourceDirectory.relativize(source)));
            }
            return FileVisitResult.CONTINUE;
          }
        });
    return this;
  }

  ConsumerProject withEnvironmentVariable(String variable, String value) {
    environment.put(variable, value);
    return this;
  }

  Path resolveFile(String name) {
    return directory.resolve(name);
  }

  /** Maps the relative path of each file under directory {@code name} to its full path, sorted. */
  Map<String, Path> listFiles(String name) throws IOException {
    Map<String, Path> files = new TreeMap<>();
    try (Stream<Path> paths = Files.walk(resolveFile(name))) {
      paths
          .filter(Files::isRegularFile)
          .forEach(path -> files.put(resolveFile(name).relativize(path).toString(), path));
    }
    return files;
  }

  /** Replaces {@code oldText}, which must occur in file {@code name}, with {@code newText}. */
  void replaceInFile(String name, String oldText, String newText) throws IOException {
    String text = Files.readString(resolveFile(name));
    if (!text.contains(oldText)) {
      throw new AssertionError(name + " does not contain " + oldText);
    }
    Files.writeString(resolveFile(name), text.replace(oldText, newText));
  }

  /** Compiles into {@code classes}, with every warning an error. */
  CommandResult runJavac(String... options) throws IOException {
    return runCommand(
        List.of(TestPaths.getJdkTool("javac"), "-Xlint:all", "-Werror", "-d", "classes"),
        List.of(options),
        listSourceFiles());
  }

  /** Compiles into {@code classes} with the options that the manual documents. */
  void compileSources(String classPath) throws IOException {
    Files.createDirectories(resolveFile("generated"));
    runJavac("-s", "generated", "-cp", classPath, "--processor-path", TestPaths.PROCESSOR_PATH)
        .assertSuccess();
  }

  /** Compiles into {@code classes} with Eclipse's compiler. */
  CommandResult runEcj(String classPath) throws IOException {
    Files.createDirectories(resolveFile("classes"));
    return runCommand(
        List.of(
            TestPaths.getJdkTool("java"),
            "-jar",
            TestPaths.findJarOf(BatchCompiler.class).toString()),
        List.of(
            "-25",
            "-d",
            "classes",
            "-s",
            "classes",
            "-cp",
            classPath,
            "-processorpath",
            TestPaths.PROCESSOR_PATH),
        listSourceFiles());
  }

  /** Runs a class that {@link #runJavac} or {@link #runEcj} compiled. */
  CommandResult runMainClass(String mainClass, String classPath) throws IOException {
    return runJava("-cp", TestPaths.joinPaths("classes", classPath), mainClass);
  }

  CommandResult runJava(String... arguments) throws IOException {
    return runCommand(List.of(TestPaths.getJdkTool("java")), List.of(arguments));
  }

  CommandResult runMaven(String... arguments) throws IOException {
    return runMaven(TestPaths.REPOSITORY, List.of(arguments));
  }

  CommandResult runMaven(Path repository, List<String> arguments) throws IOException {
    return runCommand(
        List.of(
            Path.of(System.getProperty("maven.home"), "bin", "mvn").toString(),
            "--batch-mode",
            "--no-transfer-progress",
            "--global-settings",
            TestPaths.MODULE_DIRECTORY.resolve("src/test/resources/settings.xml").toString(),
            "-Dmaven.repo.local=" + repository),
        arguments);
  }

  /** Runs Gradle with a private user home, so that it shares no daemon with other builds. */
  CommandResult runGradle(String... arguments) throws IOException {
    return runCommand(
        List.of(
            TestPaths.getHomeDirectory("GRADLE_HOME").resolve("bin/gradle").toString(),
            "--gradle-user-home=" + TestPaths.MODULE_DIRECTORY.resolve("target/gradle"),
            "-Dorg.gradle.jvmargs=-Xmx1g -XX:TieredStopAtLevel=1 -XX:+UseSerialGC",
            "-Pkotlin.compiler.execution.strategy=in-process",
            "-Dmaven.repo.local=" + TestPaths.REPOSITORY),
        List.of(arguments));
  }

  /** Runs git without the user's configuration, and asserts that it succeeds. */
  void runGit(String... arguments) throws IOException {
    environment.put("GIT_CONFIG_GLOBAL", resolveFile("absent.gitconfig").toString());
    runCommand(List.of("git"), List.of(arguments)).assertSuccess();
  }

  private List<String> listSourceFiles() throws IOException {
    return listFiles("src/main/java").values().stream().map(Path::toString).toList();
  }

  @SafeVarargs
  final CommandResult runCommand(List<String>... argumentLists) throws IOException {
    List<String> command = new ArrayList<>();
    for (List<String> arguments : argumentLists) {
      command.addAll(arguments);
    }
    Path logFile = resolveFile("command.log");
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(directory.toFile())
            .redirectErrorStream(true)
            .redirectOutput(logFile.toFile());
    // A git hook sets GIT_DIR and similar variables, which name the original repository.
    builder.environment().keySet().removeIf(variable -> variable.startsWith("GIT_"));
    builder.environment().putAll(environment);
    Process process = builder.start();
    try {
      if (!process.waitFor(COMMAND_TIMEOUT)) {
        throw new AssertionError(command + " timed out. Its output:\n" + Files.readString(logFile));
      }
      return new CommandResult(command, process.exitValue(), Files.readString(logFile));
    } catch (InterruptedException interruption) {
      Thread.currentThread().interrupt();
      throw new AssertionError("Interrupted while waiting for " + command, interruption);
    } finally {
      process.destroyForcibly();
    }
  }
}
