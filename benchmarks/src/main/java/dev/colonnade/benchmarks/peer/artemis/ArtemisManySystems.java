package dev.colonnade.benchmarks.peer.artemis;

/** Many movement systems over one entity. */
public final class ArtemisManySystems extends ArtemisScenario {
  public ArtemisManySystems(int systemCount) {
    for (int i = 0; i < systemCount; i++) {
      addMovementSystem();
    }
    createWorld();
    spawnMover(0);
  }

  @Override
  public long computeChecksum() {
    return hashPositions();
  }
}
