package dev.colonnade.benchmarks.colonnade.unit;

import dev.colonnade.benchmarks.workload.LogicSize;
import dev.colonnade.benchmarks.workload.Population;

/** One system with branches over most of a unit's components. */
public final class ColonnadeLogic extends ColonnadeUnitScenario {
  public enum Api {
    SYSTEM,
    FOR_EACH,
    FOR
  }

  public ColonnadeLogic(Population population, LogicSize size, Api api) {
    super(population);
    switch (size) {
      case SHORT -> ShortLogic.importModule(world, api);
      case MEDIUM -> MediumLogic.importModule(world, api);
      case LONG -> LongLogic.importModule(world, api);
    }
  }
}
