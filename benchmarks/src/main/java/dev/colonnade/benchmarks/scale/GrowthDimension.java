package dev.colonnade.benchmarks.scale;

import dev.colonnade.benchmarks.colonnade.ColonnadeAddRemove;
import dev.colonnade.benchmarks.colonnade.ColonnadeIterate;
import dev.colonnade.benchmarks.colonnade.ColonnadeManySystems;
import dev.colonnade.benchmarks.colonnade.ColonnadeManyTypes;
import dev.colonnade.benchmarks.colonnade.ColonnadeParticles;
import dev.colonnade.benchmarks.report.Measurement;
import dev.colonnade.benchmarks.workload.Inputs;
import dev.colonnade.benchmarks.workload.Scenario;
import java.util.stream.IntStream;

/** Dimensions in which time should grow linearly. A sample covers set-up and one operation. */
enum GrowthDimension {
  ENTITIES(100_000),
  TABLES(1_000),
  COMPONENT_TYPES(200),
  SYSTEMS(200),
  QUEUED_CHANGES(10_000);

  private static final long WARMUP_NANOS = 1_500_000_000L;
  private static final int SAMPLE_COUNT = 9;

  final int baseSize;

  GrowthDimension(int baseSize) {
    this.baseSize = baseSize;
  }

  /**
   * Prints the median nanoseconds of dimension {@code arguments[0]} at 1 and 10 times its base
   * size.
   */
  public static void main(String[] arguments) {
    GrowthDimension dimension = valueOf(arguments[0]);
    dimension.measureSample(10 * dimension.baseSize);
    for (long start = System.nanoTime(); System.nanoTime() - start < WARMUP_NANOS; ) {
      dimension.measureSample(dimension.baseSize);
    }
    System.out.println(
        dimension.measureMedian(dimension.baseSize)
            + " "
            + dimension.measureMedian(10 * dimension.baseSize));
  }

  private double measureMedian(int size) {
    return Measurement.computeMedian(
        IntStream.range(0, SAMPLE_COUNT)
            .mapToDouble(i -> {
              System.gc();
              return measureSample(size);
            }));
  }

  private double measureSample(int size) {
    long start = System.nanoTime();
    try (Scenario scenario = createScenario(size)) {
      scenario.runOperation();
    }
    return (double) (System.nanoTime() - start);
  }

  private Scenario createScenario(int size) {
    return switch (this) {
      case ENTITIES -> new ColonnadeParticles(size, ColonnadeParticles.Api.SYSTEM);
      case TABLES -> new ColonnadeIterate(size, size, ColonnadeIterate.Api.SYSTEM);
      case COMPONENT_TYPES -> new ColonnadeManyTypes(size, size);
      case SYSTEMS -> new ColonnadeManySystems(size);
      case QUEUED_CHANGES ->
          new ColonnadeAddRemove(
              Inputs.createAscendingIndexes(size), 4, ColonnadeAddRemove.Api.QUEUED);
    };
  }
}
