package dev.colonnade.benchmarks.peer.ashley;

import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.EntitySystem;
import com.badlogic.ashley.utils.ImmutableArray;
import dev.colonnade.benchmarks.workload.Inputs;

/** Systems that move, age and replace pooled particles. */
public final class AshleyParticles extends AshleyScenario {
  private int spawnCount;

  public AshleyParticles(int entityCount) {
    engine.addSystem(new MovementSystem(engine));
    engine.addSystem(new LifetimeSystem());
    for (; spawnCount < entityCount; spawnCount++) {
      spawnBody(spawnCount, Inputs.getHp(spawnCount));
    }
  }

  private final class LifetimeSystem extends EntitySystem {
    /** Every entity is a particle, which saves a family and its linear removals. */
    private final ImmutableArray<Entity> entities = engine.getEntities();

    @Override
    public void update(float delta) {
      for (int i = 0; i < entities.size(); i++) {
        Entity entity = entities.get(i);
        if (--HEALTHS.get(entity).hp == 0) {
          engine.removeEntity(entity);
          spawnBody(spawnCount++, Inputs.MAX_HP);
        }
      }
    }
  }

  @Override
  public long computeChecksum() {
    return hashBodies();
  }
}
