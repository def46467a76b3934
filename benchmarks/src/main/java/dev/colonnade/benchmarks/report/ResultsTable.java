package dev.colonnade.benchmarks.report;

import dev.colonnade.benchmarks.suite.Case;
import dev.colonnade.benchmarks.suite.Workload;
import java.util.List;
import java.util.Optional;

/** Renders the time, allocation and ratios of each measured case as Markdown for the manual. */
public final class ResultsTable {
  private final MarkdownTable table =
      new MarkdownTable(
          "Workload",
          "Case",
          "Time",
          "Spread (forks)",
          "Garbage",
          "Speed / Artemis-odb",
          "Speed / fastest peer",
          "Time / arrays");

  private ResultsTable() {}

  public static String renderMarkdown(List<Workload> workloads, Results results) {
    ResultsTable report = new ResultsTable();
    for (Workload workload : workloads) {
      Comparison comparison = new Comparison(workload, results);
      for (Case benchmarkCase : workload.cases()) {
        comparison
            .findMeasurement(benchmarkCase)
            .ifPresent(measurement -> report.addRow(comparison, benchmarkCase, measurement));
      }
    }
    return "### " + results.formatJdkVersions() + "\n\n" + report.table;
  }

  private void addRow(Comparison comparison, Case benchmarkCase, Measurement measurement) {
    double nanos = measurement.computeMedianNanos();
    Optional<Double> artemisNanos =
        comparison.findMinimumNanos(other -> other.name().equals("artemis"));
    table.addRow(
        comparison.workload().name(),
        benchmarkCase.name(),
        Formats.formatDuration(nanos),
        Math.round(100 * measurement.computeRelativeSpread())
            + "% ("
            + measurement.forks().size()
            + ")",
        Formats.formatBytes(measurement.computeMedianGarbageBytes()),
        formatRatio(artemisNanos.map(peerNanos -> peerNanos / nanos)),
        formatRatio(comparison.findFastestPeerNanos().map(peerNanos -> peerNanos / nanos)),
        formatRatio(comparison.findLimitNanos().map(limitNanos -> nanos / limitNanos)));
  }

  private static String formatRatio(Optional<Double> ratio) {
    return ratio.map(Formats::formatNumber).orElse("");
  }
}
