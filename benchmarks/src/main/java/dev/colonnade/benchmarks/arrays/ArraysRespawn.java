package dev.colonnade.benchmarks.arrays;

import dev.colonnade.benchmarks.workload.Inputs;
import dev.colonnade.benchmarks.workload.Population;

/** Decrements hp, and overwrites each row whose hp reaches 0. */
public final class ArraysRespawn extends ArraysUnitScenario {
  public ArraysRespawn(Population population) {
    super(population);
  }

  @Override
  public void runOperation() {
    for (int i = 0; i < unitCount; i++) {
      if (--hp[i] == 0) {
        writeRow(i, Inputs.MAX_HP);
      }
    }
  }
}
