package dev.colonnade.benchmarks.scale;

import dev.colonnade.benchmarks.replication.ReplicationScenario;
import dev.colonnade.benchmarks.report.Formats;
import dev.colonnade.benchmarks.report.MarkdownTable;
import dev.colonnade.benchmarks.report.Measurement;
import dev.colonnade.benchmarks.run.Jvm;
import dev.colonnade.benchmarks.suite.Case;
import dev.colonnade.benchmarks.suite.ReplicationWorkloads;
import dev.colonnade.benchmarks.suite.Workload;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * Prints tables of memory, growth, start-up and compile time, from fresh JVMs, and of bandwidth.
 */
public record ScaleReport(PrintWriter out) {
  private static final List<String> SECTIONS =
      List.of("memory", "growth", "startup", "compile", "bandwidth");
  private static final int LAUNCH_COUNT = 7;
  private static final int OPERATION_COUNT = 20;

  /** Prints the sections whose names match {@code filter}. */
  public void printSections(Pattern filter) throws IOException, InterruptedException {
    List<String> sections = SECTIONS.stream().filter(filter.asPredicate()).toList();
    if (sections.isEmpty()) {
      throw new IllegalArgumentException("'" + filter + "' matches none of " + SECTIONS);
    }
    out.println("### JDK " + System.getProperty("java.version") + "\n");
    for (String section : sections) {
      out.println(
          switch (section) {
            case "memory" -> measureMemory();
            case "growth" -> measureGrowth();
            case "startup" -> measureStartup();
            case "bandwidth" -> measureBandwidth();
            default -> measureCompileTime();
          });
    }
  }

  private MarkdownTable measureMemory() throws IOException, InterruptedException {
    MarkdownTable table =
        new MarkdownTable(
            "Entities in a 1 GiB heap", "Colonnade, bytes each", "Artemis, bytes each");
    for (int count : new int[] {1_000_000, 10_000_000}) {
      double colonnade = measureFootprint("colonnade", count);
      table.addRow(
          Formats.formatCount(count),
          formatFootprint(colonnade),
          formatFootprint(measureFootprint("artemis", count)));
    }
    return table;
  }

  private double measureFootprint(String library, int count)
      throws IOException, InterruptedException {
    return ChildProcess.runJava(
            List.of("-Xmx1g"), MemoryFootprint.class, library, Integer.toString(count))
        .parseOutput();
  }

  private MarkdownTable measureGrowth() throws IOException, InterruptedException {
    MarkdownTable table =
        new MarkdownTable("Growth in", "Size", "Time", "Ten times the size", "Ratio");
    for (GrowthDimension dimension : GrowthDimension.values()) {
      String[] nanos =
          ChildProcess.runJava(
                  Jvm.createFixedHeapFlags(1024), GrowthDimension.class, dimension.name())
              .output()
              .split(" ", 2);
      double baseNanos = Double.parseDouble(nanos[0]);
      double scaledNanos = Double.parseDouble(nanos[1]);
      table.addRow(
          dimension.name().toLowerCase(Locale.ROOT).replace('_', ' '),
          Formats.formatCount(dimension.baseSize),
          Formats.formatDuration(baseNanos),
          Formats.formatDuration(scaledNanos),
          Formats.formatNumber(scaledNanos / baseNanos));
    }
    return table;
  }

  private MarkdownTable measureStartup() throws IOException, InterruptedException {
    MarkdownTable table = new MarkdownTable("Launch, first frame of 1,000 entities, exit", "Time");
    table.addRow("An empty program", measureLaunch());
    table.addRow("Colonnade", measureLaunch("colonnade"));
    table.addRow("Artemis", measureLaunch("artemis"));
    return table;
  }

  private String measureLaunch(String... library) throws IOException, InterruptedException {
    double[] nanos = new double[LAUNCH_COUNT];
    for (int i = 0; i < LAUNCH_COUNT; i++) {
      nanos[i] = (double) ChildProcess.runJava(List.of(), FirstFrame.class, library).nanos();
    }
    return Formats.formatDuration(Measurement.computeMedian(Arrays.stream(nanos)));
  }

  private MarkdownTable measureCompileTime() throws IOException, InterruptedException {
    MarkdownTable table = new MarkdownTable("Components", "javac alone", "With the processor");
    for (int count : new int[] {100, 1_000}) {
      table.addRow(
          Formats.formatCount(count),
          Formats.formatDuration((double) CompileTime.measureNanos(count, false)),
          Formats.formatDuration((double) CompileTime.measureNanos(count, true)));
    }
    return table;
  }

  private static MarkdownTable measureBandwidth() {
    MarkdownTable table = new MarkdownTable("Case", "Bytes sent in one operation");
    for (Workload workload : ReplicationWorkloads.createWorkloads()) {
      // Kryo's unsafe buffers write the same number of bytes, and make the JVM print a warning.
      for (Case benchmarkCase : workload.cases().subList(0, 2)) {
        try (ReplicationScenario scenario = (ReplicationScenario) benchmarkCase.factory().get()) {
          long byteCount = 0;
          for (int i = 0; i < OPERATION_COUNT; i++) {
            scenario.runOperation();
            byteCount += scenario.deliverPackets();
          }
          table.addRow(
              workload.getCaseId(benchmarkCase),
              Formats.formatCount(Math.toIntExact(byteCount / OPERATION_COUNT)));
        }
      }
    }
    return table;
  }

  private static String formatFootprint(double bytes) {
    return Double.isNaN(bytes) ? "out of memory" : Formats.formatNumber(bytes);
  }
}
