package dev.colonnade.benchmarks.scale;

/** Builds a world of 1,000 entities in the library that its argument names, and runs one frame. */
final class FirstFrame {
  private FirstFrame() {}

  /** With empty {@code arguments} it returns immediately, which times JVM start-up alone. */
  public static void main(String[] arguments) {
    if (arguments.length > 0) {
      MemoryFootprint.createScenario(arguments[0], 1_000);
    }
  }
}
