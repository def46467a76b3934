package dev.colonnade.benchmarks.colonnade;

import dev.colonnade.benchmarks.colonnade.component.MovingBatch;
import dev.colonnade.ecs.Time;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.Run;

/** The movement system, per table. */
@Module
final class BatchMovement {
  @Run
  void updatePosition(MovingBatch batch, Time time) {
    updatePositions(batch, time.delta());
  }

  static void updatePositions(MovingBatch batch, float delta) {
    float[] x = batch.position().x();
    float[] y = batch.position().y();
    float[] dx = batch.velocity().dx();
    float[] dy = batch.velocity().dy();
    for (int row = 0, size = batch.size(); row < size; row++) {
      x[row] += dx[row] * delta;
      y[row] += dy[row] * delta;
    }
  }
}
