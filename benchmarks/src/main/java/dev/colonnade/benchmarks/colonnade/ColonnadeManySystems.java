package dev.colonnade.benchmarks.colonnade;

import dev.colonnade.benchmarks.workload.ClassCopies;

/** Many movement systems over one entity. */
public final class ColonnadeManySystems extends ColonnadeScenario {
  public ColonnadeManySystems(int systemCount) {
    for (int i = 0; i < systemCount; i++) {
      ClassCopies.instantiateCopy(RowMovement.Import.class, i, Runnable.class, world).run();
    }
    spawnMover(0);
  }

  @Override
  public long computeChecksum() {
    return hashPositions();
  }
}
