package dev.colonnade.benchmarks.report;

import dev.colonnade.benchmarks.suite.Case;
import dev.colonnade.benchmarks.suite.Goal;
import dev.colonnade.benchmarks.suite.Workload;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Renders the status of each measured case's goals as Markdown, for optimization work. */
public final class GoalsTable {
  private enum Status {
    MET("met"),
    /** The goal is below the time of bare arrays, and the case is within 10% of that time. */
    AT_LIMIT("at the limit"),
    MISSED("**missed**"),
    UNKNOWN("no reference");

    final String label;

    Status(String label) {
      this.label = label;
    }
  }

  private final MarkdownTable table =
      new MarkdownTable("Case", "Goal", "Time", "Maximum time", "Status");
  private final List<Status> statuses = new ArrayList<>();

  private GoalsTable() {}

  public static String renderMarkdown(List<Workload> workloads, Results results) {
    GoalsTable report = new GoalsTable();
    for (Workload workload : workloads) {
      Comparison comparison = new Comparison(workload, results);
      for (Case benchmarkCase : workload.cases()) {
        comparison
            .findMeasurement(benchmarkCase)
            .ifPresent(measurement -> report.addRows(comparison, benchmarkCase, measurement));
      }
    }
    return report.table + "\n" + report.formatSummary();
  }

  private void addRows(Comparison comparison, Case benchmarkCase, Measurement measurement) {
    double nanos = measurement.computeMedianNanos();
    for (Goal goal : benchmarkCase.goals()) {
      Optional<Double> maxNanos =
          comparison.findMinimumNanos(goal.reference()).map(reference -> reference * goal.factor());
      Status status =
          maxNanos.map(maximum -> computeStatus(comparison, nanos, maximum)).orElse(Status.UNKNOWN);
      statuses.add(status);
      table.addRow(
          measurement.id(),
          goal.description(),
          Formats.formatDuration(nanos),
          maxNanos.map(Formats::formatDuration).orElse(""),
          status.label);
    }
  }

  private static Status computeStatus(Comparison comparison, double nanos, double maxNanos) {
    if (nanos <= maxNanos) {
      return Status.MET;
    }
    return comparison
        .findLimitNanos()
        .filter(limitNanos -> maxNanos < limitNanos && nanos <= limitNanos * Goal.LIMIT_TOLERANCE)
        .map(_ -> Status.AT_LIMIT)
        .orElse(Status.MISSED);
  }

  private String formatSummary() {
    return Stream.of(Status.values())
        .map(status -> Collections.frequency(statuses, status) + " " + status.label)
        .collect(Collectors.joining(", ", "Goals: ", "."));
  }
}
