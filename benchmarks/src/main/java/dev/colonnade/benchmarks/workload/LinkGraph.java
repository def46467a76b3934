package dev.colonnade.benchmarks.workload;

/** The many-to-many links of the links workload: 10 for each source and 100 for each target. */
public final class LinkGraph {
  public static final int SOURCE_COUNT = 10_000;
  public static final int TARGET_COUNT = 1_000;
  public static final int LINKS_PER_SOURCE = 10;

  /** Coprime to {@link #TARGET_COUNT}, so that the targets of one source are distinct. */
  private static final int TARGET_STRIDE = 97;

  private final int[] offsets = Inputs.createShuffledIndexes(SOURCE_COUNT);

  public int getTargetIndex(int sourceIndex, int linkIndex) {
    return (offsets[sourceIndex] + linkIndex * TARGET_STRIDE) % TARGET_COUNT;
  }
}
