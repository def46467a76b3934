package dev.colonnade.benchmarks.peer.artemis;

import static com.artemis.Aspect.all;

import dev.colonnade.benchmarks.peer.Components.Position;
import dev.colonnade.benchmarks.workload.Inputs;

/** The compute-bound system. Artemis is single-threaded. */
public final class ArtemisParallel extends ArtemisScenario {
  public ArtemisParallel(int entityCount) {
    addForEachSystem(all(Position.class), this::updateX);
    createWorld();
    spawnBodies(entityCount);
  }

  private void updateX(int entity) {
    Position position = positions.get(entity);
    position.x = Inputs.iterateSquareRoots(position.x, position.y);
  }

  @Override
  public long computeChecksum() {
    return hashPositions();
  }
}
