package dev.colonnade.benchmarks.peer.ashley;

import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.utils.ImmutableArray;
import dev.colonnade.benchmarks.peer.Components.Position;
import dev.colonnade.benchmarks.workload.Inputs;

/** The compute-bound loop. Ashley is single-threaded. */
public final class AshleyParallel extends AshleyScenario {
  private final ImmutableArray<Entity> entities =
      engine.getEntitiesFor(Family.all(Position.class).get());

  public AshleyParallel(int entityCount) {
    for (int i = 0; i < entityCount; i++) {
      spawnMover(i);
    }
  }

  @Override
  public void runOperation() {
    for (int i = 0; i < entities.size(); i++) {
      Position position = POSITIONS.get(entities.get(i));
      position.x = Inputs.iterateSquareRoots(position.x, position.y);
    }
  }

  @Override
  public long computeChecksum() {
    return hashPositions();
  }
}
