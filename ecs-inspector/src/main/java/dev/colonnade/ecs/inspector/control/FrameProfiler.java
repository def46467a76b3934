package dev.colonnade.ecs.inspector.control;

import dev.colonnade.ecs.ComponentType;
import dev.colonnade.ecs.inspector.access.RuntimeAccess;
import dev.colonnade.ecs.spi.ModificationCount;
import dev.colonnade.ecs.spi.SystemListener;
import dev.colonnade.ecs.spi.SystemView;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Records what each system did in each of the latest frames. World's thread only. */
final class FrameProfiler implements SystemListener {
  private static final int MAX_FRAMES = 4096;

  /**
   * Element {@code i} of each array belongs to the system {@code systemIds[i]}. {@code movedRows}
   * has, by component key, the rows that its adds and removes moved. None is modified.
   */
  @SuppressWarnings("ArrayRecordComponent") // Only serialized, never compared.
  record Frame(
      long number,
      String tick,
      double startMillis,
      boolean stepped,
      int[] systemIds,
      long[] nanos,
      long[] rowCounts,
      long[] changeCounts,
      Map<String, Long> movedRows) {}

  private final RuntimeAccess runtime;
  private final ScheduleRegistry schedule;
  private final ModificationCount modificationCount;
  private final Deque<Frame> frames = new ArrayDeque<>();
  private final IdentityHashMap<SystemView, Integer> indexBySystem = new IdentityHashMap<>();
  private final Map<ComponentType<?, ?>, Long> movedRowTotals = new HashMap<>();
  private List<ScheduleRegistry.TimedSystem> systems = List.of();
  private int[] systemIds = {};
  private long frameCount;

  // The frame that is being recorded.
  private boolean recording;
  private long frameStartNanos;
  private long[] totalNanosAtStart = {};
  private long[] rowCounts = {};
  private long[] changeCounts = {};
  private int modificationCountAtSystemStart;

  FrameProfiler(RuntimeAccess runtime, ScheduleRegistry schedule) {
    this.runtime = runtime;
    this.schedule = schedule;
    modificationCount = runtime.getModificationCount();
  }

  void beginFrame() {
    frameStartNanos = System.nanoTime();
    if (!systems.equals(schedule.getListedSystems())) {
      indexSystems();
    }
    systems = schedule.getListedSystems();
    if (frameCount == 0) {
      readNewlyMovedRows(); // Discards the moves that an earlier inspector has counted.
    }
    totalNanosAtStart = readTotalNanos();
    rowCounts = new long[systems.size()];
    changeCounts = new long[systems.size()];
    recording = true;
  }

  private void indexSystems() {
    List<ScheduleRegistry.TimedSystem> listedSystems = schedule.getListedSystems();
    systemIds = listedSystems.stream().mapToInt(ScheduleRegistry.TimedSystem::id).toArray();
    indexBySystem.clear();
    for (ScheduleRegistry.TimedSystem system : listedSystems) {
      indexBySystem.put(runtime.getSystem(system.handle()), indexBySystem.size());
    }
  }

  private long[] readTotalNanos() {
    long[] totalNanos = new long[systems.size()];
    Arrays.setAll(totalNanos, index -> systems.get(index).handle().totalNanos());
    return totalNanos;
  }

  @Override
  public void beginSystem() {
    modificationCountAtSystemStart = modificationCount.value;
  }

  @Override
  public void endSystem(SystemView system, int rowCount) {
    Integer index = indexBySystem.get(system);
    if (recording && index != null) {
      rowCounts[index] += rowCount;
      changeCounts[index] += modificationCount.countChangesSince(modificationCountAtSystemStart);
    }
    // A system that ran a nested frame is not charged with the changes of that frame's systems.
    modificationCountAtSystemStart = modificationCount.value;
  }

  void endFrame(boolean stepped) {
    if (!recording) {
      return;
    }
    recording = false;
    long[] nanos = readTotalNanos();
    Arrays.setAll(nanos, index -> nanos[index] - totalNanosAtStart[index]);
    if (frames.size() == MAX_FRAMES) {
      frames.removeFirst();
    }
    frames.add(
        new Frame(
            ++frameCount,
            Long.toString(runtime.getWorld().time().tick()),
            frameStartNanos / 1e6,
            stepped,
            systemIds,
            nanos,
            rowCounts,
            changeCounts,
            readNewlyMovedRows()));
  }

  /** Omits the built-in components, which a game cannot declare as sparse. */
  private Map<String, Long> readNewlyMovedRows() {
    Map<String, Long> movedRows = new HashMap<>();
    for (ComponentType<?, ?> component : runtime.getRegisteredComponents()) {
      long total = runtime.getMovedRowCount(component);
      Long previousTotal = total == 0 ? null : movedRowTotals.put(component, total);
      long rowCount = total - Objects.requireNonNullElse(previousTotal, 0L);
      if (rowCount > 0 && !RuntimeAccess.isBuiltIn(component)) {
        movedRows.merge(component.key(), rowCount, Long::sum);
      }
    }
    return movedRows;
  }

  List<Frame> listFramesAfter(long frameNumber) {
    return frames.reversed().stream()
        .takeWhile(frame -> frame.number() > frameNumber)
        .toList()
        .reversed();
  }
}
