package dev.colonnade.benchmarks.arrays;

import static dev.colonnade.benchmarks.workload.Inputs.DT;

import dev.colonnade.benchmarks.workload.Inputs;
import dev.colonnade.benchmarks.workload.Population;

/** Accelerates each unit towards the position in its prey's row. */
public final class ArraysChase extends ArraysUnitScenario {
  private final int[] preyRows;

  public ArraysChase(Population population) {
    super(population);
    preyRows = Inputs.createShuffledIndexes(unitCount);
  }

  @Override
  public void runOperation() {
    for (int i = 0; i < unitCount; i++) {
      int prey = preyRows[i];
      dx[i] += (x[prey] - x[i]) * DT;
      dy[i] += (y[prey] - y[i]) * DT;
    }
  }
}
