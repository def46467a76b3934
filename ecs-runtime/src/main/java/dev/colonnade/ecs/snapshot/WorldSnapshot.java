package dev.colonnade.ecs.snapshot;

import dev.colonnade.ecs.Snapshot;
import dev.colonnade.ecs.schedule.TimerSnapshot;
import dev.colonnade.ecs.storage.StorageSnapshot;
import java.util.ArrayList;
import java.util.List;

/** The contents of one snapshot. */
public final class WorldSnapshot extends Snapshot {
  final SnapshotService owner;
  final StorageSnapshot storage;
  final TimerSnapshot timers = new TimerSnapshot();
  final List<Object> attachmentStates = new ArrayList<>();
  ObjectSnapshot objects = new ObjectSnapshot();

  /** Filled by the next save, which can fail, and then swapped with {@link #objects}. */
  ObjectSnapshot pendingObjects = new ObjectSnapshot();

  WorldSnapshot(SnapshotService owner, StorageSnapshot storage) {
    this.owner = owner;
    this.storage = storage;
  }

  void commitPendingObjects() {
    ObjectSnapshot previous = objects;
    objects = pendingObjects;
    pendingObjects = previous;
  }
}
