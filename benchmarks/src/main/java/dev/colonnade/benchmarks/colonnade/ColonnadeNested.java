package dev.colonnade.benchmarks.colonnade;

import dev.colonnade.benchmarks.colonnade.component.Moving;
import dev.colonnade.benchmarks.colonnade.component.MovingQuery;
import dev.colonnade.benchmarks.colonnade.component.PositionView;
import dev.colonnade.benchmarks.colonnade.component.Velocity;
import dev.colonnade.benchmarks.workload.Inputs;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.Run;
import dev.colonnade.ecs.annotation.Without;

/** For each sensor, counts the bodies in range with a query loop inside a system. */
public final class ColonnadeNested extends ColonnadeScenario {
  @Module
  static final class Systems {
    long detectionCount;

    @Run
    @Without(Velocity.class)
    void countBodiesInRange(PositionView sensor, MovingQuery bodies) {
      float x = sensor.x();
      float y = sensor.y();
      int inRangeCount = 0;
      for (Moving body : bodies) {
        if (Inputs.isInRange(body.position().x() - x, body.position().y() - y)) {
          inRangeCount++;
        }
      }
      detectionCount += inRangeCount;
    }
  }

  private final Systems systems = ColonnadeNested_SystemsModule.importInto(world).instance();

  public ColonnadeNested(int sensorCount, int entityCount) {
    spawnBodies(entityCount);
    for (int i = 0; i < sensorCount; i++) {
      world.spawn(createPosition(i * 7));
    }
  }

  @Override
  public long computeChecksum() {
    return systems.detectionCount;
  }
}
