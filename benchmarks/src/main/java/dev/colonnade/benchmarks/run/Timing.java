package dev.colonnade.benchmarks.run;

/** The number of forks per case, and the warm-up and measurement duration of each fork. */
public record Timing(int forks, int warmupMillis, int measureMillis) {
  static final int ITERATIONS = 3;

  public Timing {
    if (forks < 1 || warmupMillis < ITERATIONS || measureMillis < ITERATIONS) {
      throw new IllegalArgumentException(
          "--forks must be at least 1, and --warmup and --measure at least %d ms, but they are %d, %d and %d"
              .formatted(ITERATIONS, forks, warmupMillis, measureMillis));
    }
  }
}
