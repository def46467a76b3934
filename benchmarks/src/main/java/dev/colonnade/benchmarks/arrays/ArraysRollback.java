package dev.colonnade.benchmarks.arrays;

import dev.colonnade.benchmarks.workload.ReversibleScenario;
import java.util.List;

/** Copies the five field columns and the entity index to a snapshot, then restores them. */
public final class ArraysRollback implements ReversibleScenario {
  /** The generation, table and row of an entity, and the entity index that its row stores. */
  private static final int INDEX_INTS_PER_ENTITY = 4;

  private final BodyColumns live;
  private final BodyColumns saved;
  private final int[] liveRecords;
  private final int[] savedRecords;

  public ArraysRollback(int entityCount) {
    live = new BodyColumns(entityCount);
    saved = new BodyColumns(entityCount);
    liveRecords = new int[entityCount * INDEX_INTS_PER_ENTITY];
    savedRecords = new int[entityCount * INDEX_INTS_PER_ENTITY];
  }

  @Override
  public void applyChange() {
    copyColumns(live, saved);
    System.arraycopy(liveRecords, 0, savedRecords, 0, liveRecords.length);
  }

  @Override
  public void revertChange() {
    copyColumns(saved, live);
    System.arraycopy(savedRecords, 0, liveRecords, 0, liveRecords.length);
  }

  @Override
  public List<Runnable> getSteps() {
    return List.of(live::moveBodies, this::applyChange, live::moveBodies, this::revertChange);
  }

  @Override
  public long computeChecksum() {
    return live.hashBodies();
  }

  private static void copyColumns(BodyColumns source, BodyColumns target) {
    System.arraycopy(source.x, 0, target.x, 0, source.size);
    System.arraycopy(source.y, 0, target.y, 0, source.size);
    System.arraycopy(source.dx, 0, target.dx, 0, source.size);
    System.arraycopy(source.dy, 0, target.dy, 0, source.size);
    System.arraycopy(source.hp, 0, target.hp, 0, source.size);
  }
}
