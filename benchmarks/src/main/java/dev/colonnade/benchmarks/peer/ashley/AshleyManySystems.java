package dev.colonnade.benchmarks.peer.ashley;

import com.badlogic.ashley.core.EntitySystem;
import dev.colonnade.benchmarks.workload.ClassCopies;

/** Many movement systems over one entity. */
public final class AshleyManySystems extends AshleyScenario {
  public AshleyManySystems(int systemCount) {
    for (int i = 0; i < systemCount; i++) {
      engine.addSystem(
          ClassCopies.instantiateCopy(MovementSystem.class, i, EntitySystem.class, engine));
    }
    spawnMover(0);
  }

  @Override
  public long computeChecksum() {
    return hashPositions();
  }
}
