package dev.colonnade.benchmarks.colonnade;

import dev.colonnade.benchmarks.colonnade.component.Position;
import dev.colonnade.benchmarks.colonnade.component.PositionLookup;
import dev.colonnade.benchmarks.colonnade.component.Positioned;
import dev.colonnade.benchmarks.colonnade.component.PositionedQuery;
import dev.colonnade.benchmarks.workload.Digest;
import dev.colonnade.benchmarks.workload.SpriteDepths;
import dev.colonnade.benchmarks.workload.WriteSequence;
import dev.colonnade.ecs.SortedQuery;

/** Iterates a sorted query that is reused across frames. */
public final class ColonnadeSorted extends ColonnadeScenario {
  private final SortedQuery<Positioned> byDepth =
      PositionedQuery.of(world).sortedBy(row -> row.position().y());
  private final PositionLookup positions = PositionLookup.of(world);
  private final SpriteDepths spriteDepths;
  private final WriteSequence writes;
  private final long[] ids;
  private int total;

  public ColonnadeSorted(int entityCount) {
    spriteDepths = new SpriteDepths(entityCount);
    writes = new WriteSequence(entityCount);
    ids = new long[entityCount];
    for (int i = 0; i < entityCount; i++) {
      ids[i] = world.spawn(new Position(0, spriteDepths.getInitialDepth(i))).id();
    }
  }

  @Override
  public void runOperation() {
    for (int i = 0; i < WriteSequence.WRITES_PER_FRAME; i++) {
      int index = writes.takeNextIndex();
      positions.y(ids[index], spriteDepths.generateMovedDepth(index));
    }
    byDepth.forEach(
        row -> total = Digest.accumulatePosition(total, row.position().x(), row.position().y()));
  }

  @Override
  public long computeChecksum() {
    return total;
  }
}
