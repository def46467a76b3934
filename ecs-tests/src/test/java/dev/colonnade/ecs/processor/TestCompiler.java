package dev.colonnade.ecs.processor;

import static com.google.testing.compile.Compiler.javac;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.Compiler;
import com.google.testing.compile.JavaFileObjects;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.annotation.Component;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Method;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;
import java.util.stream.Stream;
import javax.annotation.processing.Processor;
import javax.tools.JavaFileObject;
import org.jspecify.annotations.Nullable;

/** Compiles small programs with the processor, and runs them. */
final class TestCompiler {
  /** Prepended to a program's first line, so that its line numbers are preserved. */
  private static final String IMPORTS =
      "import dev.colonnade.ecs.*; import dev.colonnade.ecs.annotation.*;"
          + " import dev.colonnade.ecs.annotation.Module; import java.util.*; ";

  private TestCompiler() {}

  /** The text of a source file with the given qualified name. */
  static String createSourceText(String name, String body) {
    int dot = name.lastIndexOf('.');
    return (dot < 0 ? "" : "package " + name.substring(0, dot) + "; ") + IMPORTS + body;
  }

  static JavaFileObject createSource(String name, String body) {
    return JavaFileObjects.forSourceString(name, createSourceText(name, body));
  }

  static Path getCodeLocation(Class<?> type) {
    return Path.of(URI.create(type.getProtectionDomain().getCodeSource().getLocation().toString()));
  }

  /** A user's class path: the runtime, the annotations, JSpecify and any libraries. */
  static List<File> getClassPath(Path... libraries) {
    return Stream.concat(
            Stream.of(World.class, Component.class, Nullable.class)
                .map(TestCompiler::getCodeLocation),
            Stream.of(libraries))
        .map(Path::toFile)
        .toList();
  }

  /** A new processor, discovered through {@link ServiceLoader} as a compiler does. */
  static Processor createProcessor() {
    return ServiceLoader.load(Processor.class).stream()
        .filter(provider -> provider.type().getPackage().equals(TestCompiler.class.getPackage()))
        .findFirst()
        .orElseThrow()
        .get();
  }

  /**
   * Enables every lint warning except auxiliaryclass, because the sources have several top-level
   * types.
   */
  static Compiler createCompiler(Path... libraries) {
    return javac()
        .withProcessors(createProcessor())
        .withClasspath(getClassPath(libraries))
        .withOptions("-Xlint:all,-auxiliaryclass");
  }

  /**
   * Checks that there was no error or warning, and writes the class files to {@code
   * outputDirectory}.
   */
  static Path saveClassFiles(Compilation compilation, Path outputDirectory) throws IOException {
    assertThat(compilation.diagnostics()).isEmpty();
    for (JavaFileObject file : compilation.generatedFiles()) {
      if (file.getKind() == JavaFileObject.Kind.CLASS) {
        Path target = outputDirectory.resolve(file.getName().replace("/CLASS_OUTPUT/", ""));
        Files.createDirectories(target.getParent());
        try (InputStream bytes = file.openInputStream()) {
          Files.copy(bytes, target);
        }
      }
    }
    return outputDirectory;
  }

  /** Deletes the files under {@code outputDirectory} whose names match {@code pattern}. */
  static void deleteFiles(Path outputDirectory, String pattern) throws IOException {
    try (Stream<Path> files = Files.walk(outputDirectory)) {
      for (Path file :
          files.filter(each -> each.getFileName().toString().matches(pattern)).toList()) {
        Files.delete(file);
      }
    }
  }

  /** Compiles one file without warnings, and runs it. */
  static String compileAndRun(Path outputDirectory, String name, String body) throws Exception {
    return runClass(
        name, saveClassFiles(createCompiler().compile(createSource(name, body)), outputDirectory));
  }

  /** The string value of the class's {@code static Object run(World)} for a new world. */
  static String runClass(String name, Path... classDirectories) throws Exception {
    List<URL> urls = new ArrayList<>();
    for (Path outputDirectory : classDirectories) {
      urls.add(outputDirectory.toUri().toURL());
    }
    try (URLClassLoader loader =
            new URLClassLoader(urls.toArray(URL[]::new), TestCompiler.class.getClassLoader());
        World world = World.create()) {
      Method run = loader.loadClass(name).getDeclaredMethod("run", World.class);
      run.setAccessible(true);
      return String.valueOf(run.invoke(null, world));
    }
  }
}
