package dev.colonnade.benchmarks.workload;

import java.util.List;

/** One implementation of a workload, with its world built and ready to be timed. */
public interface Scenario extends AutoCloseable {
  /** Performs one operation of the workload. */
  void runOperation();

  /** Hashes the state. All cases of a workload return the same value after the same steps. */
  long computeChecksum();

  /** Splits the operation into steps, for workloads whose whole operation restores the state. */
  default List<Runnable> getSteps() {
    return List.of(this::runOperation);
  }

  @Override
  default void close() {}
}
