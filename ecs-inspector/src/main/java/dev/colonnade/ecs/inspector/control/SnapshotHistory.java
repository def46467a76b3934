package dev.colonnade.ecs.inspector.control;

import dev.colonnade.ecs.Snapshot;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.inspector.access.RuntimeAccess;
import dev.colonnade.ecs.inspector.access.RuntimeAccess.TableStatistics;
import dev.colonnade.ecs.inspector.http.HttpException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;

/** Snapshots of the world before each of the latest frames. World's thread only. */
public final class SnapshotHistory {
  /** At most a quarter of the heap, so that recording does not exhaust the game's memory. */
  static final long MAX_BYTES = Math.min(256L << 20, Runtime.getRuntime().maxMemory() / 4);

  private static final int MAX_SNAPSHOTS = 600;

  /** A larger world is recorded only when stepped, to keep the copy within the frame budget. */
  private static final long MAX_BYTES_WHILE_RUNNING = 4L << 20;

  /** An estimate of the entity index and the relation indexes, per entity. */
  private static final int INDEX_BYTES_PER_ENTITY = 32;

  /** {@code message} says why frames are not being recorded, or is empty. */
  record HistoryStatus(boolean enabled, int frameCount, long bytes, String message) {}

  private record Entry(Snapshot snapshot, long bytes) {}

  private final RuntimeAccess runtime;
  private final long maxBytes;
  private final Deque<Entry> entries = new ArrayDeque<>();
  private boolean enabled;
  private long totalBytes;
  private String message = "";

  SnapshotHistory(RuntimeAccess runtime, long maxBytes) {
    this.runtime = runtime;
    this.maxBytes = maxBytes;
  }

  HistoryStatus getStatus() {
    return new HistoryStatus(enabled, entries.size(), totalBytes, message);
  }

  public void setEnabled(boolean enabled) {
    this.enabled = enabled;
    discardSnapshots("");
  }

  private void discardSnapshots(String reason) {
    entries.clear();
    totalBytes = 0;
    message = reason;
  }

  /** Never throws: a failure disables the history and becomes its message. */
  void recordFrame(boolean stepped) {
    if (!enabled) {
      return;
    }
    long bytes =
        runtime.getTables().stream().mapToLong(TableStatistics::bytes).sum()
            + (long) runtime.getIndexLimit() * INDEX_BYTES_PER_ENTITY;
    if (bytes > maxBytes) {
      discardSnapshots(
          "Cannot record: one snapshot needs %d MiB, and the limit is %d MiB."
              .formatted(Math.ceilDiv(bytes, 1 << 20), maxBytes >> 20));
    } else if (bytes > MAX_BYTES_WHILE_RUNNING && !stepped) {
      discardSnapshots(
          "Only stepped frames are recorded: copying %d MiB in every frame would slow the game."
              .formatted(Math.ceilDiv(bytes, 1 << 20)));
    } else {
      try {
        addSnapshot(bytes);
        message = "";
      } catch (Throwable failure) { // Includes an Error from a copier, and OutOfMemoryError.
        enabled = false;
        discardSnapshots(
            "Cannot record: "
                + Objects.requireNonNullElse(failure.getMessage(), failure.toString()));
      }
    }
  }

  private void addSnapshot(long bytes) {
    Entry reusable = null;
    while (entries.size() == MAX_SNAPSHOTS || totalBytes + bytes > maxBytes) {
      Entry evicted = entries.removeFirst();
      totalBytes -= evicted.bytes();
      // A larger snapshot would keep its arrays, which totalBytes would not count.
      reusable = evicted.bytes() <= bytes ? evicted : reusable;
    }
    World world = runtime.getWorld();
    entries.add(
        new Entry(
            reusable == null ? world.snapshot() : world.snapshot(reusable.snapshot()), bytes));
    totalBytes += bytes;
  }

  /** Restores the world to its state before the latest recorded frame. */
  void restorePreviousFrame() {
    if (entries.isEmpty()) {
      String reason = enabled ? "no earlier frame is recorded." : "recording is off.";
      throw new HttpException(
          HttpException.CONFLICT, ("Cannot step back: " + reason + " " + message).strip());
    }
    runtime.getWorld().restore(entries.getLast().snapshot());
    totalBytes -= entries.removeLast().bytes();
  }
}
