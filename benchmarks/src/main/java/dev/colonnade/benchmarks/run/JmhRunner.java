package dev.colonnade.benchmarks.run;

import dev.colonnade.benchmarks.report.Measurement;
import dev.colonnade.benchmarks.suite.Case;
import dev.colonnade.benchmarks.suite.ReplicationWorkloads;
import dev.colonnade.benchmarks.suite.Workload;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs cases under JMH. */
public record JmhRunner(Timing timing, List<String> jvmArguments, boolean verbose) {
  /**
   * Runs the forks of {@code cases} round-robin, so that a temporary slowdown of the host does not
   * affect all forks of one case.
   */
  public List<Measurement> measureCases(Workload workload, List<Case> cases)
      throws RunnerException {
    Map<String, Measurement> measurementsById = new LinkedHashMap<>();
    for (int round = 0; round < timing.forks(); round++) {
      for (Case benchmarkCase : cases) {
        measurementsById.merge(
            workload.getCaseId(benchmarkCase),
            measureFork(workload, benchmarkCase),
            Measurement::mergeForks);
      }
    }
    return List.copyOf(measurementsById.values());
  }

  private Measurement measureFork(Workload workload, Case benchmarkCase) throws RunnerException {
    List<String> arguments = new ArrayList<>(Jvm.createFixedHeapFlags(workload.heapMegabytes()));
    // JMH uses Unsafe, for which every fork would print a warning.
    arguments.add("--sun-misc-unsafe-memory-access=allow");
    arguments.addAll(jvmArguments);
    Class<?> benchmarkClass =
        ReplicationWorkloads.containsWorkload(workload)
            ? ReplicationBenchmark.class
            : ScenarioBenchmark.class;
    RunResult result =
        new Runner(
                new OptionsBuilder()
                    .include(benchmarkClass.getName())
                    .param("id", workload.getCaseId(benchmarkCase))
                    .jvmArgs(arguments.toArray(String[]::new))
                    .forks(1)
                    .warmupIterations(Timing.ITERATIONS * workload.warmupFactor())
                    .warmupTime(TimeValue.milliseconds(timing.warmupMillis() / Timing.ITERATIONS))
                    .measurementIterations(Timing.ITERATIONS)
                    .measurementTime(
                        TimeValue.milliseconds(timing.measureMillis() / Timing.ITERATIONS))
                    .addProfiler(GCProfiler.class)
                    .shouldFailOnError(true)
                    .verbosity(verbose ? VerboseMode.NORMAL : VerboseMode.SILENT)
                    .build())
            .runSingle();
    return new Measurement(
        workload.getCaseId(benchmarkCase),
        result.getParams().getJdkVersion(),
        result.getBenchmarkResults().stream().map(JmhRunner::convertFork).toList());
  }

  private static Measurement.Fork convertFork(BenchmarkResult fork) {
    return new Measurement.Fork(
        fork.getIterationResults().stream()
            .map(iteration -> iteration.getPrimaryResult().getScore())
            .toList(),
        // The median excludes the set-up and tear-down that the profiler counts in one iteration.
        Measurement.computeMedian(
            fork.getIterationResults().stream().mapToDouble(JmhRunner::getAllocatedBytes)));
  }

  private static double getAllocatedBytes(IterationResult iteration) {
    return iteration.getSecondaryResults().containsKey("allocatedBytes")
        ? getScore(iteration, "allocatedBytes") / getScore(iteration, "operationCount")
        : getScore(iteration, "gc.alloc.rate.norm");
  }

  private static double getScore(IterationResult iteration, String label) {
    return Objects.requireNonNull(iteration.getSecondaryResults().get(label)).getScore();
  }
}
