package dev.colonnade.benchmarks.arrays;

import dev.colonnade.benchmarks.workload.Inputs;
import dev.colonnade.benchmarks.workload.Scenario;

/** For each sensor, counts the bodies in range. */
public final class ArraysNested implements Scenario {
  private final BodyColumns sensors;
  private final BodyColumns bodies;
  private long detectionCount;

  public ArraysNested(int sensorCount, int entityCount) {
    sensors = new BodyColumns(sensorCount);
    bodies = new BodyColumns(entityCount);
    for (int i = 0; i < sensorCount; i++) {
      sensors.writeRow(i, i * 7, 0);
    }
  }

  @Override
  public void runOperation() {
    for (int i = 0; i < sensors.size; i++) {
      detectionCount += countInRange(sensors.x[i], sensors.y[i]);
    }
  }

  private int countInRange(float x, float y) {
    int inRangeCount = 0;
    for (int i = 0; i < bodies.size; i++) {
      if (Inputs.isInRange(bodies.x[i] - x, bodies.y[i] - y)) {
        inRangeCount++;
      }
    }
    return inRangeCount;
  }

  @Override
  public long computeChecksum() {
    return detectionCount;
  }
}
