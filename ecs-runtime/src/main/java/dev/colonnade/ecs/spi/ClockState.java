package dev.colonnade.ecs.spi;

import java.util.Map;

/**
 * The part of a world's time that a save keeps.
 *
 * @param accumulatedSeconds the scaled time that no fixed step has consumed
 * @param timers by the qualified name of each system with an interval; a repeated name has a suffix
 */
public record ClockState(
    long tick, double elapsedSeconds, double accumulatedSeconds, Map<String, Timer> timers) {
  /** The delta of a system's next run so far, and its progress through its interval. */
  public record Timer(double secondsSinceRun, double accumulatedSeconds) {}
}
