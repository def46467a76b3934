package dev.colonnade.benchmarks.arrays;

import static dev.colonnade.benchmarks.workload.Inputs.DT;

import dev.colonnade.benchmarks.workload.Scenario;
import dev.colonnade.benchmarks.workload.TreeLayout;
import java.util.stream.IntStream;

/**
 * Iterates nodes that are stored parents first. A root has a velocity where others have an offset.
 */
public final class ArraysHierarchy implements Scenario {
  private static final int ROOT = -1;

  private final BodyColumns bodies;
  private final int[] parents;

  public ArraysHierarchy(int entityCount) {
    bodies = new BodyColumns(entityCount);
    parents =
        IntStream.range(0, entityCount)
            .map(i -> TreeLayout.isRoot(i) ? ROOT : TreeLayout.getParentIndex(i))
            .toArray();
  }

  @Override
  public void runOperation() {
    float[] x = bodies.x;
    float[] y = bodies.y;
    for (int i = 0; i < parents.length; i++) {
      int parent = parents[i];
      if (parent == ROOT) {
        x[i] += bodies.dx[i] * DT;
        y[i] += bodies.dy[i] * DT;
      } else {
        x[i] = x[parent] + bodies.dx[i];
        y[i] = y[parent] + bodies.dy[i];
      }
    }
  }

  @Override
  public long computeChecksum() {
    return bodies.hashPositions();
  }
}
