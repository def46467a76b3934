package dev.colonnade.benchmarks.peer.ashley;

import com.badlogic.ashley.core.Entity;
import dev.colonnade.benchmarks.peer.Components.Position;
import dev.colonnade.benchmarks.workload.Digest;
import dev.colonnade.benchmarks.workload.Inputs;

/** Reads through a mapper. */
public final class AshleyRandom extends AshleyScenario {
  private final Entity[] entities;
  private int total;

  public AshleyRandom(int entityCount) {
    entities = Inputs.spawnShuffled(entityCount, this::spawnMover).toArray(Entity[]::new);
  }

  @Override
  public void runOperation() {
    int sum = total;
    for (Entity entity : entities) {
      Position position = POSITIONS.get(entity);
      sum = Digest.accumulatePosition(sum, position.x, position.y);
    }
    total = sum;
  }

  @Override
  public long computeChecksum() {
    return total;
  }
}
