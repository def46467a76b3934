package dev.colonnade.benchmarks.peer.artemis;

import static com.artemis.Aspect.all;

import com.artemis.Archetype;
import dev.colonnade.benchmarks.peer.Components.Health;
import dev.colonnade.benchmarks.workload.Inputs;

/** Systems that move, age and replace pooled particles. */
public final class ArtemisParticles extends ArtemisScenario {
  private final Archetype body;
  private int spawnCount;
  private int despawnCount;

  public ArtemisParticles(int entityCount) {
    addMovementSystem();
    addForEachSystem(all(Health.class), this::decrementHealth);
    addRunOnceSystem(this::spawnReplacements);
    createWorld();
    body = createBodyArchetype();
    spawnCount = spawnBodies(entityCount).length;
  }

  private void decrementHealth(int entity) {
    if (--healths.get(entity).hp == 0) {
      world.delete(entity);
      despawnCount++;
    }
  }

  private void spawnReplacements() {
    for (; despawnCount > 0; despawnCount--) {
      spawnBody(body, spawnCount++, Inputs.MAX_HP);
    }
  }

  @Override
  public long computeChecksum() {
    return hashBodies();
  }
}
