package dev.colonnade.benchmarks.scale;

import dev.colonnade.benchmarks.run.Jvm;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Times javac, in a process of its own, on a program of many components. */
final class CompileTime {
  private CompileTime() {}

  /** Returns the time to compile {@code componentCount} records, with or without the processor. */
  static long measureNanos(int componentCount, boolean withProcessor)
      throws IOException, InterruptedException {
    Path directory = Files.createTempDirectory("colonnade-compile");
    try {
      List<String> sources = new ArrayList<>();
      for (int i = 0; i < componentCount; i++) {
        Path source = directory.resolve("Part" + i + ".java");
        Files.writeString(
            source,
            "package game;\n"
                + (withProcessor ? "@dev.colonnade.ecs.annotation.Component\n" : "")
                + "public record Part"
                + i
                + "(float x, float y) {}\n");
        sources.add('"' + source.toString().replace('\\', '/') + '"');
      }
      Path argumentFile = Files.write(directory.resolve("sources"), sources);
      List<String> command =
          new ArrayList<>(
              List.of(
                  Jvm.resolveTool("javac"),
                  "-cp",
                  ChildProcess.CLASS_PATH,
                  "-d",
                  directory.toString(),
                  "@" + argumentFile));
      command.addAll(
          withProcessor
              ? List.of("-processorpath", ChildProcess.CLASS_PATH)
              : List.of("-proc:none"));
      long nanos = ChildProcess.runCommand(command).nanos();
      if (withProcessor && !Files.exists(directory.resolve("game/Part0Ref.class"))) {
        throw new IOException("The processor did not generate game.Part0Ref");
      }
      return nanos;
    } finally {
      try (Stream<Path> files = Files.walk(directory)) {
        for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(file);
        }
      }
    }
  }
}
