package dev.colonnade.benchmarks.workload;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/**
 * The units of a game-logic workload.
 *
 * @param churned whether every unit is replaced several times in random order before the
 *     measurement, so that entity ids and memory order are unrelated, as in a long-running game
 */
public record Population(int unitCount, boolean churned) {
  private static final int REPLACEMENT_ROUNDS = 3;
  private static final int BATCHES_PER_ROUND = 100;

  /**
   * Spawns one unit for each index below {@link #unitCount}, then replaces them if {@link
   * #churned}.
   *
   * @param flush applies a library's pending structural changes, so that it recycles entity ids
   */
  public void populateWorld(IntConsumer spawnUnit, IntConsumer despawnUnit, Runnable flush) {
    List<Integer> indexes = new ArrayList<>(IntStream.range(0, unitCount).boxed().toList());
    indexes.forEach(spawnUnit::accept);
    flush.run();
    if (!churned) {
      return;
    }
    Random random = new Random(7);
    int batchSize = Math.ceilDiv(unitCount, BATCHES_PER_ROUND);
    for (int round = 0; round < REPLACEMENT_ROUNDS; round++) {
      Collections.shuffle(indexes, random);
      for (int start = 0; start < unitCount; start += batchSize) {
        List<Integer> batch = indexes.subList(start, Math.min(unitCount, start + batchSize));
        batch.forEach(despawnUnit::accept);
        flush.run();
        batch.forEach(spawnUnit::accept);
        flush.run();
      }
    }
  }
}
