package dev.colonnade.benchmarks.colonnade;

import dev.colonnade.benchmarks.workload.ReversibleScenario;
import dev.colonnade.ecs.Snapshot;
import java.util.List;

/** Takes a snapshot into reused memory, then restores it. */
public final class ColonnadeRollback extends ColonnadeScenario implements ReversibleScenario {
  private final Snapshot snapshot;

  public ColonnadeRollback(int entityCount) {
    RowMovementModule.importInto(world);
    spawnBodies(entityCount);
    snapshot = world.snapshot();
  }

  @Override
  public void applyChange() {
    world.snapshot(snapshot);
  }

  @Override
  public void revertChange() {
    world.restore(snapshot);
  }

  @Override
  public void runOperation() {
    ReversibleScenario.super.runOperation();
  }

  @Override
  public List<Runnable> getSteps() {
    return List.of(super::runOperation, this::applyChange, super::runOperation, this::revertChange);
  }

  @Override
  public long computeChecksum() {
    return hashBodies();
  }
}
