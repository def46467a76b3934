package dev.colonnade.ecs.schedule;

import java.util.List;

/** A copy of the clock and of each system's timers. Saving again reuses its arrays. */
public final class TimerSnapshot {
  // Parallel arrays with systemCount elements, in ascending order of sequence number.
  private long[] sequenceNumbers = {};
  private double[] secondsSinceRun = {};
  private double[] accumulatedSeconds = {};
  private boolean[] completed = {};

  private int systemCount;
  private long tick;
  private double elapsedSeconds;
  private double fixedStepAccumulatedSeconds;

  public void save(Scheduler scheduler) {
    tick = scheduler.clock.tick;
    elapsedSeconds = scheduler.clock.elapsedSeconds;
    fixedStepAccumulatedSeconds = scheduler.clock.accumulatedSeconds;
    List<ScheduledSystem> systems = scheduler.registry.systems;
    systemCount = systems.size();
    if (sequenceNumbers.length < systemCount) {
      sequenceNumbers = new long[systemCount];
      secondsSinceRun = new double[systemCount];
      accumulatedSeconds = new double[systemCount];
      completed = new boolean[systemCount];
    }
    for (int index = 0; index < systemCount; index++) {
      ScheduledSystem system = systems.get(index);
      sequenceNumbers[index] = system.sequenceNumber;
      secondsSinceRun[index] = system.secondsSinceRun;
      accumulatedSeconds[index] = system.accumulatedSeconds;
      completed[index] = system.completed;
    }
  }

  /** Skips the systems that were closed since the save, and resets those registered since. */
  public void restore(Scheduler scheduler) {
    scheduler.clock.tick = tick;
    scheduler.clock.elapsedSeconds = elapsedSeconds;
    scheduler.clock.accumulatedSeconds = fixedStepAccumulatedSeconds;
    List<ScheduledSystem> systems = scheduler.registry.systems;
    int savedIndex = 0;
    for (int index = 0; index < systems.size(); index++) {
      ScheduledSystem system = systems.get(index);
      while (savedIndex < systemCount && sequenceNumbers[savedIndex] != system.sequenceNumber) {
        savedIndex++;
      }
      boolean saved = savedIndex < systemCount;
      system.secondsSinceRun = saved ? secondsSinceRun[savedIndex] : 0;
      system.accumulatedSeconds = saved ? accumulatedSeconds[savedIndex] : 0;
      system.completed = saved && completed[savedIndex];
    }
  }
}
