package dev.colonnade.benchmarks.run;

import java.nio.file.Path;
import java.util.List;

/** Command-line parts for child processes, which use the current JDK. */
public final class Jvm {
  private Jvm() {}

  /** Returns the path of the JDK executable {@code name}, such as {@code javac}. */
  public static String resolveTool(String name) {
    return Path.of(System.getProperty("java.home"), "bin", name).toString();
  }

  /** Returns flags for a heap that never grows and takes no first-touch page faults. */
  public static List<String> createFixedHeapFlags(int megabytes) {
    return List.of("-Xms" + megabytes + "m", "-Xmx" + megabytes + "m", "-XX:+AlwaysPreTouch");
  }
}
