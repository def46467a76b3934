package dev.colonnade.benchmarks.suite;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.benchmarks.colonnade.game.Pollution;
import dev.colonnade.benchmarks.workload.Scenario;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class SameResultTest {
  @BeforeAll
  static void polluteProfiles() {
    Pollution.polluteProfiles();
  }

  @TestFactory
  Stream<DynamicNode> allCasesOfAGameLogicWorkloadComputeTheSameResult() {
    // In 200 frames, every state and effect starts and ends, and every unit is replaced twice.
    return GameLogicWorkloads.createWorkloads(200).stream()
        .map(workload -> createTest(workload, 200));
  }

  @TestFactory
  Stream<DynamicNode> allCasesOfAMicrobenchmarkComputeTheSameResult() {
    // The mixed workload needs 100 frames to execute every branch of its systems.
    // The -1m and -200k workloads run the same classes as their smaller variants.
    return Suite.createMicrobenchmarks().stream()
        .filter(workload -> !workload.name().matches(".*-(1m|200k)"))
        .map(workload -> createTest(workload, workload.name().equals("mixed") ? 100 : 3));
  }

  @Test
  void caseIdsAreUnique() {
    assertThat(
            Suite.createWorkloads().stream()
                .flatMap(workload -> workload.cases().stream().map(workload::getCaseId)))
        .doesNotHaveDuplicates();
  }

  @Test
  void everyGoalRefersToAnotherCaseOfItsWorkload() {
    for (Workload workload : Suite.createWorkloads()) {
      for (Case benchmarkCase : workload.cases()) {
        for (Goal goal : benchmarkCase.goals()) {
          assertThat(workload.cases().stream().filter(goal.reference()))
              .as(workload.getCaseId(benchmarkCase))
              .isNotEmpty()
              .doesNotContain(benchmarkCase);
        }
      }
    }
  }

  private static DynamicNode createTest(Workload workload, int operationCount) {
    return DynamicTest.dynamicTest(
        workload.name(), () -> assertEqualChecksums(workload, operationCount));
  }

  private static void assertEqualChecksums(Workload workload, int operationCount) {
    List<Case> cases = workload.cases();
    Case reference = cases.getLast();
    List<Long> expected = collectChecksums(reference, operationCount);
    assertThat(Set.copyOf(expected))
        .as("states of " + workload.getCaseId(reference))
        .hasSizeGreaterThan(1);
    for (Case other : cases.subList(0, cases.size() - 1)) {
      assertThat(collectChecksums(other, operationCount))
          .as(workload.getCaseId(other))
          .isEqualTo(expected);
    }
  }

  private static List<Long> collectChecksums(Case benchmarkCase, int operationCount) {
    List<Long> checksums = new ArrayList<>();
    try (Scenario scenario = benchmarkCase.factory().get()) {
      for (int i = 1; i < operationCount; i++) {
        for (Runnable step : scenario.getSteps()) {
          step.run();
          checksums.add(scenario.computeChecksum());
        }
      }
      scenario.runOperation();
      checksums.add(scenario.computeChecksum());
    }
    return checksums;
  }
}
