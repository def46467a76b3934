package dev.colonnade.benchmarks.workload;

import java.util.stream.IntStream;

/** The unique keys of the index workloads. Each entity alternates between two keys. */
public final class IndexKeys {
  /** The type of the indexed field. */
  public enum KeyType {
    INT,
    STRING
  }

  /** The current key by spawn index. */
  private final int[] keys;

  /** The string form of each key, created ahead so that its allocation is not timed. */
  private final String[] strings;

  private final int[] lookupOrder;
  private final WriteSequence changeOrder;

  public IndexKeys(int entityCount) {
    keys = Inputs.createAscendingIndexes(entityCount);
    strings =
        IntStream.range(0, 2 * entityCount).mapToObj(key -> "unit-" + key).toArray(String[]::new);
    lookupOrder = Inputs.createShuffledIndexes(entityCount);
    changeOrder = new WriteSequence(entityCount);
  }

  /** Returns how many keys change in one operation: 10%. */
  public int getChangeCount() {
    return keys.length / 10;
  }

  /**
   * Changes the key of the next entity in shuffled order, and returns that entity's spawn index.
   */
  public int changeNextKey() {
    int index = changeOrder.takeNextIndex();
    keys[index] = (keys[index] + keys.length) % strings.length;
    return index;
  }

  public int getKey(int index) {
    return keys[index];
  }

  public String getStringKey(int index) {
    return strings[keys[index]];
  }

  /** Returns the spawn index of the entity that lookup number {@code lookupIndex} must find. */
  public int getLookupTarget(int lookupIndex) {
    return lookupOrder[lookupIndex];
  }
}
