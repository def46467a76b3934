package dev.colonnade.benchmarks.arrays;

import dev.colonnade.benchmarks.workload.Digest;
import dev.colonnade.benchmarks.workload.Scenario;
import dev.colonnade.benchmarks.workload.SpriteDepths;
import dev.colonnade.benchmarks.workload.WriteSequence;
import java.util.Comparator;
import java.util.stream.IntStream;

/** Re-sorts an index array by insertion sort, then iterates in its order. */
public final class ArraysSorted implements Scenario {
  private final SpriteDepths spriteDepths;
  private final WriteSequence writes;
  private final float[] depths;
  private final int[] order;
  private int total;

  public ArraysSorted(int entityCount) {
    spriteDepths = new SpriteDepths(entityCount);
    writes = new WriteSequence(entityCount);
    depths = new float[entityCount];
    for (int i = 0; i < entityCount; i++) {
      depths[i] = spriteDepths.getInitialDepth(i);
    }
    order =
        IntStream.range(0, entityCount)
            .boxed()
            .sorted(Comparator.comparingDouble(spriteDepths::getInitialDepth))
            .mapToInt(Integer::intValue)
            .toArray();
  }

  @Override
  public void runOperation() {
    for (int i = 0; i < WriteSequence.WRITES_PER_FRAME; i++) {
      int index = writes.takeNextIndex();
      depths[index] = spriteDepths.generateMovedDepth(index);
    }
    for (int i = 1; i < order.length; i++) {
      int index = order[i];
      int insertionIndex = i;
      for (;
          insertionIndex > 0 && depths[order[insertionIndex - 1]] > depths[index];
          insertionIndex--) {
        order[insertionIndex] = order[insertionIndex - 1];
      }
      order[insertionIndex] = index;
    }
    for (int index : order) {
      total = Digest.accumulatePosition(total, 0, depths[index]);
    }
  }

  @Override
  public long computeChecksum() {
    return total;
  }
}
