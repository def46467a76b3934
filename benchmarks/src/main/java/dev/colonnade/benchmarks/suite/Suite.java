package dev.colonnade.benchmarks.suite;

import dev.colonnade.benchmarks.workload.Scenario;
import java.util.List;
import java.util.stream.Stream;

/**
 * Every workload. To add one, implement {@link Scenario} for each library and list the cases in one
 * of the groups here; the runner, the report and SameResultTest then include it.
 */
public final class Suite {
  private Suite() {}

  public static List<Workload> createWorkloads() {
    return Stream.concat(
            GameLogicWorkloads.createWorkloads().stream(), createMicrobenchmarks().stream())
        .toList();
  }

  /** Returns the workloads other than game logic. */
  static List<Workload> createMicrobenchmarks() {
    return Stream.of(
            IterationWorkloads.createWorkloads(),
            EntityWorkloads.createWorkloads(),
            FeatureWorkloads.createWorkloads(),
            IndexWorkloads.createWorkloads(),
            DataLayoutWorkloads.createWorkloads(),
            ReplicationWorkloads.createWorkloads(),
            SceneWorkloads.createWorkloads())
        .flatMap(List::stream)
        .toList();
  }

  /** The case with an id such as {@code random/artemis}. */
  public static Case findCase(String id) {
    return createWorkloads().stream()
        .flatMap(workload ->
            workload.cases().stream()
                .filter(benchmarkCase -> workload.getCaseId(benchmarkCase).equals(id)))
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException("No case has the id " + id));
  }
}
