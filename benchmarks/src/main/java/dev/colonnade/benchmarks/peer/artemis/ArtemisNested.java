package dev.colonnade.benchmarks.peer.artemis;

import static com.artemis.Aspect.all;

import com.artemis.EntitySubscription;
import com.artemis.utils.IntBag;
import dev.colonnade.benchmarks.peer.Components.Position;
import dev.colonnade.benchmarks.peer.Components.Velocity;
import dev.colonnade.benchmarks.workload.Inputs;

/** For each sensor, counts the bodies in range. */
public final class ArtemisNested extends ArtemisScenario {
  private final EntitySubscription bodies;
  private long detectionCount;

  public ArtemisNested(int sensorCount, int entityCount) {
    addForEachSystem(all(Position.class).exclude(Velocity.class), this::countBodiesInRange);
    createWorld();
    bodies = getSubscription(all(Position.class, Velocity.class));
    spawnBodies(entityCount);
    for (int i = 0; i < sensorCount; i++) {
      positions.create(world.create()).initializeFields(i * 7);
    }
  }

  private void countBodiesInRange(int sensor) {
    Position sensorPosition = positions.get(sensor);
    IntBag entities = bodies.getEntities();
    int[] ids = entities.getData();
    int inRangeCount = 0;
    for (int i = 0, size = entities.size(); i < size; i++) {
      Position bodyPosition = positions.get(ids[i]);
      if (Inputs.isInRange(bodyPosition.x - sensorPosition.x, bodyPosition.y - sensorPosition.y)) {
        inRangeCount++;
      }
    }
    detectionCount += inRangeCount;
  }

  @Override
  public long computeChecksum() {
    return detectionCount;
  }
}
