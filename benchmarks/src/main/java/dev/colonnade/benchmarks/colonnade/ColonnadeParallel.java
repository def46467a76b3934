package dev.colonnade.benchmarks.colonnade;

import dev.colonnade.benchmarks.colonnade.component.PositionRef;
import dev.colonnade.benchmarks.workload.Inputs;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.Run;

/** The compute-bound system, partitioned across threads. */
public final class ColonnadeParallel extends ColonnadeScenario {
  @Module
  static final class Systems {
    @Run(parallel = true)
    void updatePosition(PositionRef position) {
      position.x(Inputs.iterateSquareRoots(position.x(), position.y()));
    }
  }

  public ColonnadeParallel(int entityCount, int threadCount) {
    super(World.builder().threads(threadCount).build());
    ColonnadeParallel_SystemsModule.importInto(world);
    spawnBodies(entityCount);
  }

  @Override
  public long computeChecksum() {
    return hashPositions();
  }
}
