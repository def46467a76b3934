package dev.colonnade.benchmarks.peer.dominion;

import dev.colonnade.benchmarks.peer.Components.Position;
import dev.colonnade.benchmarks.workload.Digest;
import dev.colonnade.benchmarks.workload.SpriteDepths;
import dev.colonnade.benchmarks.workload.WriteSequence;
import dev.dominion.ecs.api.Entity;
import java.util.Arrays;

/** Dominion has no sorted results, so this keeps a list of entities and sorts it each frame. */
public final class DominionSorted extends DominionScenario {
  private final SpriteDepths spriteDepths;
  private final WriteSequence writes;
  private final Entity[] entities;
  private final Entity[] sorted;
  private int total;

  public DominionSorted(int entityCount) {
    spriteDepths = new SpriteDepths(entityCount);
    writes = new WriteSequence(entityCount);
    entities = new Entity[entityCount];
    for (int i = 0; i < entityCount; i++) {
      entities[i] = world.createEntity(new Position());
      entities[i].get(Position.class).y = spriteDepths.getInitialDepth(i);
    }
    sorted = entities.clone();
  }

  @Override
  public void runOperation() {
    for (int i = 0; i < WriteSequence.WRITES_PER_FRAME; i++) {
      int index = writes.takeNextIndex();
      entities[index].get(Position.class).y = spriteDepths.generateMovedDepth(index);
    }
    Arrays.sort(sorted, (a, b) -> Float.compare(a.get(Position.class).y, b.get(Position.class).y));
    for (Entity entity : sorted) {
      Position position = entity.get(Position.class);
      total = Digest.accumulatePosition(total, position.x, position.y);
    }
  }

  @Override
  public long computeChecksum() {
    return total;
  }
}
