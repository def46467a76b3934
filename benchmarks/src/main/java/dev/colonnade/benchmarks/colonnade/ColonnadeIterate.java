package dev.colonnade.benchmarks.colonnade;

import static dev.colonnade.benchmarks.workload.Inputs.DT;

import dev.colonnade.benchmarks.colonnade.component.Moving;
import dev.colonnade.benchmarks.colonnade.component.MovingQuery;
import dev.colonnade.benchmarks.colonnade.component.Planar;
import dev.colonnade.benchmarks.colonnade.component.Position;
import dev.colonnade.benchmarks.colonnade.component.PositionRef;
import dev.colonnade.benchmarks.colonnade.component.VelocityView;
import dev.colonnade.benchmarks.workload.ClassCopies;
import dev.colonnade.ecs.Time;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.Run;

/**
 * Movement through each iteration API. Tags distribute the entities over {@code tableCount} tables.
 */
public final class ColonnadeIterate extends ColonnadeScenario {
  public enum Api {
    SYSTEM,
    BATCH,
    FOR_EACH,
    /** {@code forEach} on a query that has already been iterated with three other lambdas. */
    SHARED_FOR_EACH,
    /** The same with 14 other lambdas, which exceeds the query's loop copies. */
    CROWDED_FOR_EACH,
    FOR_EACH_BATCH,
    FOR,
    SLOT
  }

  @Module
  static final class SlotMovement {
    @Run
    void updatePosition(Planar position, VelocityView velocity, Time time) {
      position.x(position.x() + velocity.dx() * time.delta());
      position.y(position.y() + velocity.dy() * time.delta());
    }
  }

  private final MovingQuery moving = MovingQuery.of(world);
  private final Api api;

  public ColonnadeIterate(int entityCount, int tableCount, Api api) {
    this.api = api;
    for (int i = 0; i < entityCount; i++) {
      addTableTags(spawnMover(i), i, tableCount);
    }
    switch (api) {
      case SYSTEM -> RowMovementModule.importInto(world);
      case BATCH -> BatchMovementModule.importInto(world);
      case SLOT -> {
        world.provide(Planar.class, Position.class);
        ColonnadeIterate_SlotMovementModule.importInto(world);
      }
      case SHARED_FOR_EACH -> iterateWithOtherActions(3);
      case CROWDED_FOR_EACH -> iterateWithOtherActions(14);
      default -> {}
    }
  }

  private void iterateWithOtherActions(int actionCount) {
    for (int i = 0; i < actionCount; i++) {
      moving.forEach(ClassCopies.instantiateCopy(NoOpAction.class, i, MovingAction.class));
    }
  }

  public ColonnadeIterate compactWorld() {
    world.compact();
    return this;
  }

  @Override
  public void runOperation() {
    switch (api) {
      case SYSTEM, BATCH, SLOT -> world.update(DT);
      case FOR_EACH, SHARED_FOR_EACH, CROWDED_FOR_EACH ->
          moving.forEach(row -> updatePosition(row));
      case FOR_EACH_BATCH -> moving.forEachBatch(batch -> BatchMovement.updatePositions(batch, DT));
      case FOR -> iterateWithForLoop();
    }
  }

  private void iterateWithForLoop() {
    for (Moving row : moving) {
      updatePosition(row);
    }
  }

  private static void updatePosition(Moving row) {
    PositionRef position = row.position();
    VelocityView velocity = row.velocity();
    position.x(position.x() + velocity.dx() * DT);
    position.y(position.y() + velocity.dy() * DT);
  }

  @Override
  public long computeChecksum() {
    return hashPositions();
  }
}
