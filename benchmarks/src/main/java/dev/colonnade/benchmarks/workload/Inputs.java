package dev.colonnade.benchmarks.workload;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * The values and arithmetic that all implementations share. An {@code index} is an entity's
 * position in spawn order.
 */
public final class Inputs {
  /** Seconds per frame. */
  public static final float DT = 1f / 60;

  /** A particle loses 1 hp per frame, so 1% of the particles despawn in each frame. */
  public static final int MAX_HP = 100;

  /** The initial value of a {@code Burning} component. */
  public static final float HEAT = 1.5f;

  private static final List<String> LABELS = List.of("orc", "troll", "goblin", "skeleton");

  private Inputs() {}

  public static float getX(int index) {
    return index % 1000;
  }

  public static float getY(int index) {
    return index / 1000f;
  }

  public static float getDx(int index) {
    return index % 7 - 2.5f;
  }

  public static float getDy(int index) {
    return index % 5 - 1.75f;
  }

  /** Returns a value that is uniformly distributed from 1 to {@link #MAX_HP}. */
  public static int getHp(int index) {
    return 1 + index % MAX_HP;
  }

  public static String getLabel(int index) {
    return LABELS.get(index % LABELS.size());
  }

  /** Returns the number of tag types that distinguish {@code tableCount} tables. */
  public static int countTags(int tableCount) {
    return Integer.SIZE - Integer.numberOfLeadingZeros(tableCount - 1);
  }

  /** Assigns entities to tables round-robin: bit {@code tag} of the table index selects the tag. */
  public static boolean hasTag(int index, int tableCount, int tag) {
    return ((index % tableCount >> tag) & 1) != 0;
  }

  /** Returns the indexes from 0 to {@code entityCount - 1}, ascending. */
  public static int[] createAscendingIndexes(int entityCount) {
    return IntStream.range(0, entityCount).toArray();
  }

  /** Returns the indexes from 0 to {@code entityCount - 1}, shuffled with a fixed seed. */
  public static int[] createShuffledIndexes(int entityCount) {
    return spawnShuffled(entityCount, index -> index).stream()
        .mapToInt(Integer::intValue)
        .toArray();
  }

  /** Spawns in order, and returns the entities in the order of {@link #createShuffledIndexes}. */
  public static <T> List<T> spawnShuffled(int entityCount, IntFunction<T> spawn) {
    List<T> order = new ArrayList<>(IntStream.range(0, entityCount).mapToObj(spawn).toList());
    Collections.shuffle(order, new Random(42));
    return order;
  }

  /** Like {@link #spawnShuffled}, but allocates no boxed ids between the entities' components. */
  public static int[] spawnShuffledIds(int entityCount, IntUnaryOperator spawn) {
    int[] spawned = IntStream.range(0, entityCount).map(spawn).toArray();
    return IntStream.of(createShuffledIndexes(entityCount)).map(index -> spawned[index]).toArray();
  }

  /** Returns whether the offset ({@code dx}, {@code dy}) is within a sensor's range. */
  public static boolean isInRange(float dx, float dy) {
    return dx * dx + dy * dy < 100 * 100;
  }

  /** Computes 24 dependent square roots, so that the calling loop is compute-bound. */
  public static float iterateSquareRoots(float x, float y) {
    float value = x;
    for (int i = 0; i < 24; i++) {
      value = (float) Math.sqrt(value * value + y + i) * 0.999f;
    }
    return value;
  }
}
