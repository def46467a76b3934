package dev.colonnade.benchmarks.peer.artemis;

import java.util.stream.IntStream;

/** One movement system, over entities that tags may spread over many compositions. */
public final class ArtemisIterate extends ArtemisScenario {
  public ArtemisIterate(int entityCount, int tableCount) {
    addMovementSystem();
    createWorld();
    addTableTags(IntStream.range(0, entityCount).map(this::spawnMover).toArray(), tableCount);
  }

  @Override
  public long computeChecksum() {
    return hashPositions();
  }
}
