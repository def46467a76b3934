package dev.colonnade.benchmarks.arrays;

import dev.colonnade.benchmarks.workload.Digest;
import dev.colonnade.benchmarks.workload.Inputs;
import dev.colonnade.benchmarks.workload.ReversibleScenario;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Writes a value and a flag for each row, then clears the flags. */
public final class ArraysAddRemove implements ReversibleScenario {
  private final BodyColumns bodies;
  private final float[] heat;
  private final boolean[] burning;

  public ArraysAddRemove(int entityCount) {
    bodies = new BodyColumns(entityCount);
    heat = new float[entityCount];
    burning = new boolean[entityCount];
  }

  @Override
  public void applyChange() {
    Arrays.fill(heat, Inputs.HEAT);
    Arrays.fill(burning, true);
  }

  @Override
  public void revertChange() {
    Arrays.fill(burning, false);
  }

  @Override
  public long computeChecksum() {
    return IntStream.range(0, heat.length)
        .filter(i -> burning[i])
        .mapToLong(i -> Digest.hashFields(bodies.x[i], bodies.y[i], heat[i]))
        .sum();
  }
}
