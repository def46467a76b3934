package dev.colonnade.examples.survivors.game;

import dev.colonnade.ecs.Snapshot;
import dev.colonnade.ecs.World;
import java.util.ArrayDeque;
import java.util.Deque;

/** A bounded history of snapshots, covering five seconds. Evicted snapshots are reused. */
final class RewindBuffer {
  private static final int STEPS_PER_SNAPSHOT = 5;
  private static final int CAPACITY = 60;
  private static final float SECONDS_PER_RESTORE = 1f / 30;

  private final World world;

  /** Ordered from oldest to newest. */
  private final Deque<Snapshot> history = new ArrayDeque<>();

  private final Deque<Snapshot> snapshotPool = new ArrayDeque<>();
  private int newestStep;
  private float pendingRewindSeconds;

  RewindBuffer(World world) {
    this.world = world;
  }

  /** Clears the history and takes a snapshot at {@code step}. */
  void reset(int step) {
    snapshotPool.addAll(history);
    history.clear();
    addSnapshot(step);
  }

  /**
   * Takes a snapshot if {@code step} is at least {@code STEPS_PER_SNAPSHOT} from the newest one.
   */
  void recordSnapshot(int step) {
    if (Math.abs(step - newestStep) >= STEPS_PER_SNAPSHOT) {
      addSnapshot(step);
    }
  }

  private void addSnapshot(int step) {
    Snapshot reused = history.size() == CAPACITY ? history.removeFirst() : snapshotPool.poll();
    history.add(reused == null ? world.snapshot() : world.snapshot(reused));
    newestStep = step;
  }

  /**
   * Restores one snapshot per {@code SECONDS_PER_RESTORE} of {@code seconds}, stopping at the
   * oldest.
   */
  void rewind(float seconds) {
    for (pendingRewindSeconds += seconds;
        pendingRewindSeconds > 0;
        pendingRewindSeconds -= SECONDS_PER_RESTORE) {
      world.restore(history.getLast());
      if (history.size() > 1) {
        snapshotPool.add(history.removeLast());
      }
    }
  }

  /** Returns the filled fraction of the history, from 0 to 1. */
  float getFillFraction() {
    return (history.size() - 1f) / (CAPACITY - 1);
  }
}
