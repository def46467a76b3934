package dev.colonnade.benchmarks.peer.dominion;

import dev.colonnade.benchmarks.peer.Components.Position;
import dev.colonnade.benchmarks.workload.Inputs;
import dev.dominion.ecs.api.Results;

/** The compute-bound loop as a parallel stream. */
public final class DominionParallel extends DominionScenario {
  private final Results<Position> positions;

  public DominionParallel(int entityCount) {
    for (int i = 0; i < entityCount; i++) {
      spawnMover(i);
    }
    positions = world.findCompositionsWith(Position.class);
  }

  @Override
  public void runOperation() {
    positions.parallelStream()
        .forEach(position -> position.x = Inputs.iterateSquareRoots(position.x, position.y));
  }

  @Override
  public long computeChecksum() {
    return hashPositions();
  }
}
