package dev.colonnade.benchmarks.peer.dominion;

import dev.colonnade.benchmarks.peer.Components.Health;
import dev.colonnade.benchmarks.workload.Inputs;
import dev.dominion.ecs.api.Entity;
import dev.dominion.ecs.api.Results;
import java.util.ArrayList;
import java.util.List;

/** Loops that move, age and replace particles. A delete moves rows, so it runs after the loop. */
public final class DominionParticles extends DominionScenario {
  private final List<Entity> expiredEntities = new ArrayList<>();
  private int spawnCount;

  public DominionParticles(int entityCount) {
    for (; spawnCount < entityCount; spawnCount++) {
      spawnBody(spawnCount, Inputs.getHp(spawnCount));
    }
  }

  @Override
  public void runOperation() {
    new MovementSystem(findMovers()).run();
    for (Results.With1<Health> row : world.findEntitiesWith(Health.class)) {
      if (--row.comp().hp == 0) {
        expiredEntities.add(row.entity());
      }
    }
    for (Entity entity : expiredEntities) {
      world.deleteEntity(entity);
      spawnBody(spawnCount++, Inputs.MAX_HP);
    }
    expiredEntities.clear();
  }

  @Override
  public long computeChecksum() {
    return hashBodies();
  }
}
