package dev.colonnade.benchmarks.suite;

import java.util.List;
import java.util.stream.Stream;

/**
 * One operation and its implementations.
 *
 * @param operation what one timed operation does
 * @param heapMegabytes the fixed heap of every case's JVM
 * @param warmupFactor the multiplier for the number of warm-up iterations
 */
public record Workload(
    String name, String operation, int heapMegabytes, int warmupFactor, List<Case> cases) {
  static Workload createWorkload(String name, String operation, Case... cases) {
    return new Workload(name, operation, 384, 1, List.of(cases));
  }

  Workload withHeapMegabytes(int megabytes) {
    return new Workload(name, operation, megabytes, warmupFactor, cases);
  }

  Workload withWarmupFactor(int factor) {
    return new Workload(name, operation, heapMegabytes, factor, cases);
  }

  Workload withCases(Case... additionalCases) {
    return new Workload(
        name,
        operation,
        heapMegabytes,
        warmupFactor,
        Stream.concat(cases.stream(), Stream.of(additionalCases)).toList());
  }

  /** Returns the id that identifies {@code benchmarkCase} in filters and in the results file. */
  public String getCaseId(Case benchmarkCase) {
    return name + "/" + benchmarkCase.name();
  }
}
