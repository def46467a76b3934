package dev.colonnade.ecs.inspector.control;

import dev.colonnade.ecs.World;
import dev.colonnade.ecs.inspector.access.RuntimeAccess;
import dev.colonnade.ecs.inspector.executor.FrameListener;
import dev.colonnade.ecs.inspector.field.FieldWatches;
import java.util.List;

/**
 * Pauses and steps the world, and records each simulated frame for the profiler, the watches and
 * the snapshot history. A paused update that only renders is not recorded. World's thread only.
 */
public final class FrameController implements FrameListener {
  /** {@code clockMillis} is the clock in which the page states a command's deadline. */
  public record Status(
      long clockMillis,
      long updateCount,
      String tick,
      int entityCount,
      boolean paused,
      float timeScale,
      SnapshotHistory.HistoryStatus history,
      List<ScheduleRegistry.ModuleRow> modules,
      List<FrameProfiler.Frame> frames) {}

  public final ScheduleRegistry schedule;
  public final SnapshotHistory history;
  public final FieldWatches watches;

  private final RuntimeAccess runtime;
  private final World world;
  private final FrameProfiler profiler;
  private long updateCount;
  private int pendingSteps;
  private boolean profiling;
  private boolean enabledTiming;
  private boolean pausedByInspector;
  private boolean frameIsStepped;
  private boolean frameIsSimulated;

  public FrameController(RuntimeAccess runtime) {
    this.runtime = runtime;
    world = runtime.getWorld();
    schedule = new ScheduleRegistry(runtime);
    watches = new FieldWatches(world);
    history = new SnapshotHistory(runtime, SnapshotHistory.MAX_BYTES);
    profiler = new FrameProfiler(runtime, schedule);
  }

  @Override
  public void beginFrame() {
    watches.attributeWrites("the inspector");
    frameIsStepped = pendingSteps > 0;
    frameIsSimulated = frameIsStepped || !runtime.isPaused();
    if (frameIsStepped) {
      pendingSteps--;
      runtime.requestStep();
    }
    if (frameIsSimulated) {
      history.recordFrame(frameIsStepped);
      if (profiling) {
        profiler.beginFrame();
      }
    }
  }

  @Override
  public void endFrame() {
    updateCount++;
    watches.attributeWritesToGame();
    if (frameIsSimulated) {
      watches.recordSamples();
      profiler.endFrame(frameIsStepped);
    }
  }

  @Override
  public long takeNanosBetweenSystems() {
    return watches.takeComparisonNanos();
  }

  /** Includes the frames after {@code frameNumber}. The first call starts profiling. */
  public Status readStatus(long clockMillis, long frameNumber) {
    startProfiling();
    return new Status(
        clockMillis,
        updateCount,
        Long.toString(world.time().tick()),
        world.count(),
        runtime.isPaused(),
        world.timeScale(),
        history.getStatus(),
        schedule.listModules(),
        profiler.listFramesAfter(frameNumber));
  }

  /** Also restarts the timing of systems if the game has stopped it. */
  public void startProfiling() {
    if (!profiling) {
      profiling = true;
      runtime.addSystemListener(profiler);
      runtime.addSystemListener(watches);
    }
    if (!runtime.isTimingSystems()) {
      world.timeSystems(true);
      enabledTiming = true;
    }
  }

  public void setPaused(boolean paused) {
    pausedByInspector = paused;
    runtime.setPaused(paused);
    if (!paused) {
      pendingSteps = 0;
    }
  }

  /** Pauses, and runs one frame of one fixed step. */
  public void stepForward() {
    setPaused(true);
    pendingSteps++;
  }

  /** Undoes the latest frame, and pauses. */
  public void stepBackward() {
    history.restorePreviousFrame();
    setPaused(true);
  }

  /** Reverts the pause and the timing, where the inspector enabled them, and frees the history. */
  public void releaseWorld() {
    history.setEnabled(false);
    runtime.removeSystemListener(profiler);
    runtime.removeSystemListener(watches);
    if (pausedByInspector) {
      setPaused(false);
    }
    if (enabledTiming) {
      world.timeSystems(false);
    }
  }
}
