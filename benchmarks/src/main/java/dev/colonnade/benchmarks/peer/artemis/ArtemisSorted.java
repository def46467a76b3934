package dev.colonnade.benchmarks.peer.artemis;

import com.artemis.Entity;
import com.artemis.utils.Bag;
import dev.colonnade.benchmarks.peer.Components.Position;
import dev.colonnade.benchmarks.workload.Digest;
import dev.colonnade.benchmarks.workload.SpriteDepths;
import dev.colonnade.benchmarks.workload.WriteSequence;
import java.util.Comparator;

/** Artemis has no sorted system, so this keeps a bag of entities and sorts it each frame. */
public final class ArtemisSorted extends ArtemisScenario {
  private final SpriteDepths spriteDepths;
  private final WriteSequence writes;
  private final int[] entities;
  private final Bag<Entity> sorted = new Bag<>(Entity.class);
  private final Comparator<Entity> byDepth =
      (a, b) -> Float.compare(positions.get(a).y, positions.get(b).y);
  private int total;

  public ArtemisSorted(int entityCount) {
    createWorld();
    spriteDepths = new SpriteDepths(entityCount);
    writes = new WriteSequence(entityCount);
    entities = new int[entityCount];
    for (int i = 0; i < entityCount; i++) {
      entities[i] = world.create();
      positions.create(entities[i]).y = spriteDepths.getInitialDepth(i);
      sorted.add(world.getEntity(entities[i]));
    }
    world.process();
  }

  @Override
  public void runOperation() {
    for (int i = 0; i < WriteSequence.WRITES_PER_FRAME; i++) {
      int index = writes.takeNextIndex();
      positions.get(entities[index]).y = spriteDepths.generateMovedDepth(index);
    }
    sorted.sort(byDepth);
    for (int i = 0; i < sorted.size(); i++) {
      Position position = positions.get(sorted.get(i));
      total = Digest.accumulatePosition(total, position.x, position.y);
    }
  }

  @Override
  public long computeChecksum() {
    return total;
  }
}
