package dev.colonnade.benchmarks.peer.artemis;

import static com.artemis.Aspect.all;
import static dev.colonnade.benchmarks.workload.Inputs.DT;

import com.artemis.ComponentMapper;
import dev.colonnade.benchmarks.peer.Components.Position;
import dev.colonnade.benchmarks.peer.Components.Velocity;
import dev.colonnade.benchmarks.peer.artemis.GameComponents.Link;
import dev.colonnade.benchmarks.workload.Inputs;

/** Updates each entity's velocity from the position of the entity whose id it stores. */
public final class ArtemisEntityFields extends ArtemisScenario {
  private final ComponentMapper<Link> targets;

  public ArtemisEntityFields(int entityCount) {
    addForEachSystem(all(Velocity.class, Link.class), this::updateVelocity);
    createWorld();
    targets = world.getMapper(Link.class);
    int[] entities = spawnBodies(entityCount);
    int[] order = Inputs.createShuffledIndexes(entityCount);
    for (int i = 0; i < entityCount; i++) {
      targets.create(entities[i]).entity = entities[order[i]];
    }
  }

  private void updateVelocity(int entity) {
    Position target = positions.get(targets.get(entity).entity);
    if (target != null) {
      Velocity velocity = velocities.get(entity);
      velocity.dx += target.x * DT;
      velocity.dy += target.y * DT;
    }
  }

  @Override
  public long computeChecksum() {
    return hashBodies();
  }
}
