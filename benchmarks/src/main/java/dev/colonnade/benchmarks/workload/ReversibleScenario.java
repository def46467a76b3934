package dev.colonnade.benchmarks.workload;

import java.util.List;

/** A scenario whose operation applies a change and then reverts it. */
public interface ReversibleScenario extends Scenario {
  void applyChange();

  void revertChange();

  @Override
  default void runOperation() {
    applyChange();
    revertChange();
  }

  @Override
  default List<Runnable> getSteps() {
    return List.of(this::applyChange, this::revertChange);
  }
}
