package dev.colonnade.benchmarks.scale;

import dev.colonnade.benchmarks.run.Jvm;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;

/** A finished child process: its standard output, and the elapsed time from launch to exit. */
record ChildProcess(String output, long nanos) {
  static final String CLASS_PATH = System.getProperty("java.class.path");

  static ChildProcess runJava(List<String> flags, Class<?> mainClass, String... arguments)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of(Jvm.resolveTool("java"), "-cp", CLASS_PATH));
    command.addAll(flags);
    command.add(mainClass.getName());
    command.addAll(List.of(arguments));
    return runCommand(command);
  }

  static ChildProcess runCommand(List<String> command) throws IOException, InterruptedException {
    long start = System.nanoTime();
    Process process =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    String output = new String(process.getInputStream().readAllBytes(), Charset.defaultCharset());
    if (process.waitFor() != 0) {
      throw new IOException(
          "Exit code "
              + process.exitValue()
              + " from: "
              + String.join(" ", command)
              + "\n"
              + output);
    }
    return new ChildProcess(output.strip(), System.nanoTime() - start);
  }

  double parseOutput() {
    return Double.parseDouble(output);
  }
}
