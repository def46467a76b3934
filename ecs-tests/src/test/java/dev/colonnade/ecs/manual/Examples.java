package dev.colonnade.ecs.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import javax.tools.ToolProvider;

/**
 * Compiles the code blocks of one page with the processor, and runs those that have a main method.
 */
final class Examples {
  private Examples() {}

  static void compileAndRun(List<CodeBlock> blocks, Path directory) throws Exception {
    if (blocks.isEmpty()) {
      return;
    }
    compileBlocks(blocks, directory);
    URL[] classes = {directory.toUri().toURL()};
    try (URLClassLoader loader = new URLClassLoader(classes, Examples.class.getClassLoader())) {
      loader.setDefaultAssertionStatus(true);
      for (CodeBlock block : blocks) {
        if (block.isRunnable()) {
          runMain(block, loader);
        }
      }
    }
  }

  /** Allows no warning but the one about a file with several top-level types. */
  private static void compileBlocks(List<CodeBlock> blocks, Path directory) throws IOException {
    String classPath = System.getProperty("java.class.path");
    List<String> arguments = new ArrayList<>();
    Collections.addAll(arguments, "-cp", classPath, "--processor-path", classPath);
    Collections.addAll(arguments, "-d", directory.toString(), "-encoding", "UTF-8");
    Collections.addAll(arguments, "-Xlint:all,-auxiliaryclass,-processing,-path", "-Werror");
    for (CodeBlock block : blocks) {
      Path file = directory.resolve(block.getClassName() + ".java");
      arguments.add(Files.writeString(file, block.toSource()).toString());
    }
    ByteArrayOutputStream log = new ByteArrayOutputStream();
    int status =
        ToolProvider.getSystemJavaCompiler().run(null, log, log, arguments.toArray(String[]::new));
    assertThat(status).withFailMessage(() -> log.toString(Charset.defaultCharset())).isZero();
  }

  private static void runMain(CodeBlock block, ClassLoader loader)
      throws ReflectiveOperationException {
    try {
      loader
          .loadClass(CodeBlock.PACKAGE + "." + block.getClassName())
          .getMethod("main", String[].class)
          .invoke(null, (Object) new String[0]);
    } catch (InvocationTargetException failure) {
      throw new AssertionError(
          "The example at line " + block.line() + " failed.", failure.getCause());
    }
  }
}
