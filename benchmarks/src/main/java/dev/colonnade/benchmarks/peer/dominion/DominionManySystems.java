package dev.colonnade.benchmarks.peer.dominion;

import dev.colonnade.benchmarks.workload.ClassCopies;
import java.util.stream.IntStream;

/** Many movement systems over one entity. */
public final class DominionManySystems extends DominionScenario {
  private final Runnable[] systems;

  public DominionManySystems(int systemCount) {
    spawnMover(0);
    systems =
        IntStream.range(0, systemCount)
            .mapToObj(i ->
                ClassCopies.instantiateCopy(MovementSystem.class, i, Runnable.class, findMovers()))
            .toArray(Runnable[]::new);
  }

  @Override
  public void runOperation() {
    for (Runnable system : systems) {
      system.run();
    }
  }

  @Override
  public long computeChecksum() {
    return hashPositions();
  }
}
