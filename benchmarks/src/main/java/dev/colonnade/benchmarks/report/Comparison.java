package dev.colonnade.benchmarks.report;

import dev.colonnade.benchmarks.suite.Case;
import dev.colonnade.benchmarks.suite.Role;
import dev.colonnade.benchmarks.suite.Workload;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Looks up the measurements of one workload's cases. */
record Comparison(Workload workload, Results results) {
  Optional<Measurement> findMeasurement(Case benchmarkCase) {
    return results.findMeasurement(workload.getCaseId(benchmarkCase));
  }

  Optional<Double> findFastestPeerNanos() {
    return findMinimumNanos(other -> other.role() == Role.PEER);
  }

  Optional<Double> findLimitNanos() {
    return findMinimumNanos(other -> other.role() == Role.LIMIT);
  }

  /** Empty if a case that matches {@code filter} has no measurement, as it could be the fastest. */
  Optional<Double> findMinimumNanos(Predicate<Case> filter) {
    List<Optional<Measurement>> measurements =
        workload.cases().stream().filter(filter).map(this::findMeasurement).toList();
    return measurements.contains(Optional.empty())
        ? Optional.empty()
        : measurements.stream()
            .flatMap(Optional::stream)
            .map(Measurement::computeMedianNanos)
            .min(Double::compare);
  }
}
