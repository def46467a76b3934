package dev.colonnade.benchmarks;

import dev.colonnade.benchmarks.report.Formats;
import dev.colonnade.benchmarks.report.GoalsTable;
import dev.colonnade.benchmarks.report.MarkdownTable;
import dev.colonnade.benchmarks.report.Measurement;
import dev.colonnade.benchmarks.report.Results;
import dev.colonnade.benchmarks.report.ResultsTable;
import dev.colonnade.benchmarks.report.SpeedChart;
import dev.colonnade.benchmarks.run.JmhRunner;
import dev.colonnade.benchmarks.run.Timing;
import dev.colonnade.benchmarks.scale.ScaleReport;
import dev.colonnade.benchmarks.suite.Case;
import dev.colonnade.benchmarks.suite.Role;
import dev.colonnade.benchmarks.suite.Suite;
import dev.colonnade.benchmarks.suite.Workload;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.runner.RunnerException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The command line of the benchmark jar. */
@Command(
    name = "java -jar benchmarks.jar",
    sortOptions = false,
    description =
        "Times Colonnade, its peers and bare arrays with JMH, and prints a Markdown table.")
public final class Main implements Callable<Integer> {
  @Parameters(
      arity = "0..1",
      paramLabel = "FILTER",
      description = "Runs the cases whose id, such as random/artemis, contains this regex.")
  Pattern filter = Pattern.compile("");

  @Option(
      names = "--short",
      description = "Warms up for 0.75 s and measures for 0.3 s, instead of 3 s each.")
  boolean shortRun;

  @Option(
      names = "--quick",
      description =
          "As --short, with one fork and only Colonnade's cases. Peers come from the results file.")
  boolean quickRun;

  @Option(names = "--forks", paramLabel = "N", description = "JVMs per case. Default: 3.")
  @Nullable Integer forks;

  @Option(names = "--warmup", paramLabel = "MS", description = "Warm-up time per fork.")
  @Nullable Integer warmupMillis;

  @Option(names = "--measure", paramLabel = "MS", description = "Measured time per fork.")
  @Nullable Integer measureMillis;

  @Option(
      names = "--jvm-arg",
      paramLabel = "FLAG",
      description = "An additional JVM flag for the forks; may be repeated.")
  List<String> jvmArguments = new ArrayList<>();

  @Option(names = "--verbose", description = "Shows the output of JMH and the forks.")
  boolean verbose;

  @Option(
      names = "--results",
      paramLabel = "FILE",
      description =
          "Raw results. A run replaces the cases that it times and keeps the rest. Default: ${DEFAULT-VALUE}.")
  Path resultsFile = Path.of("benchmark-results.json");

  @Option(
      names = "--chart",
      paramLabel = "SVG",
      description = "Also draws the results into this file.")
  @Nullable Path chartFile;

  @Option(names = "--goals", description = "Also prints the status of each case's speed goals.")
  boolean showGoals;

  @Option(names = "--report", description = "Runs nothing: prints and draws the results file.")
  boolean reportOnly;

  @Option(names = "--list", description = "Runs nothing: lists the workloads and their cases.")
  boolean listOnly;

  @Option(
      names = "--scale",
      description =
          "Measures memory, growth, start-up, compile time and bandwidth, instead of the workloads.")
  boolean scale;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Shows this help.")
  boolean help;

  private final PrintWriter out;
  private final PrintWriter progress;

  private Main(PrintWriter out, PrintWriter progress) {
    this.out = out;
    this.progress = progress;
  }

  public static void main(String[] arguments) {
    Charset charset = Charset.defaultCharset();
    System.exit(
        executeCommand(
            new PrintWriter(System.out, true, charset),
            new PrintWriter(System.err, true, charset),
            arguments));
  }

  static int executeCommand(PrintWriter out, PrintWriter err, String... arguments) {
    return new CommandLine(new Main(out, err))
        .setOut(out)
        .setErr(err)
        .setExecutionExceptionHandler((exception, _, _) -> {
          if (!(exception instanceof IllegalArgumentException
              || exception instanceof IOException)) {
            throw exception;
          }
          err.println(exception.getMessage());
          return CommandLine.ExitCode.USAGE;
        })
        .execute(arguments);
  }

  @Override
  public Integer call() throws IOException, InterruptedException, RunnerException {
    if (scale) {
      new ScaleReport(out).printSections(filter);
    } else if (listOnly) {
      printWorkloads();
    } else {
      List<Workload> workloads = selectWorkloads();
      Results results = reportOnly ? Results.readFile(resultsFile) : measureWorkloads(workloads);
      out.println(ResultsTable.renderMarkdown(workloads, results));
      if (showGoals) {
        out.println(GoalsTable.renderMarkdown(workloads, results));
      }
      if (chartFile != null) {
        Files.writeString(chartFile, SpeedChart.renderSvg(workloads, results));
      }
    }
    return CommandLine.ExitCode.OK;
  }

  private void printWorkloads() {
    MarkdownTable table = new MarkdownTable("Workload", "One operation", "Cases");
    for (Workload workload : selectWorkloads()) {
      table.addRow(
          workload.name(),
          workload.operation(),
          selectCases(workload).stream().map(Case::name).collect(Collectors.joining(", ")));
    }
    out.println(table);
  }

  private Results measureWorkloads(List<Workload> workloads) throws IOException, RunnerException {
    Results results = Files.exists(resultsFile) ? Results.readFile(resultsFile) : Results.EMPTY;
    JmhRunner runner = new JmhRunner(createTiming(), jvmArguments, verbose);
    for (Workload workload : workloads) {

      for (Measurement measurement : runner.measureCases(workload, selectCases(workload))) {
        progress.println(
            measurement.id() + ": " + Formats.formatDuration(measurement.computeMedianNanos()));
        results = results.withMeasurement(measurement);
      }
      results.writeFile(resultsFile);
    }
    return results;
  }

  private Timing createTiming() {
    boolean shortened = shortRun || quickRun;
    return new Timing(
        Objects.requireNonNullElse(forks, quickRun ? 1 : 3),
        Objects.requireNonNullElse(warmupMillis, shortened ? 750 : 3000),
        Objects.requireNonNullElse(measureMillis, shortened ? 300 : 3000));
  }

  private List<Workload> selectWorkloads() {
    List<Workload> selected =
        Suite.createWorkloads().stream()
            .filter(workload -> !selectCases(workload).isEmpty())
            .toList();
    if (selected.isEmpty()) {
      throw new IllegalArgumentException("No case matches '" + filter + "'; --list shows them all");
    }
    return selected;
  }

  private List<Case> selectCases(Workload workload) {
    return workload.cases().stream()
        .filter(benchmarkCase -> !quickRun || benchmarkCase.role() == Role.COLONNADE)
        .filter(benchmarkCase -> filter.matcher(workload.getCaseId(benchmarkCase)).find())
        .toList();
  }
}
