package dev.colonnade.ecs.schedule;

import dev.colonnade.ecs.Time;

/** A world's time and its fixed-step accumulator. */
public final class Clock extends Time {
  /**
   * The relative tolerance for a sum of floats that rounds to just below a multiple of a period.
   */
  static final double TOLERANCE = 1e-5;

  final float fixedStepSeconds;
  private final int maxFixedSteps;

  float deltaSeconds;
  long tick;
  double elapsedSeconds;

  /** Scaled time that no fixed step has consumed yet. Always less than one step. */
  double accumulatedSeconds;

  private float timeScale = 1;

  public Clock(float fixedStepSeconds, int maxFixedSteps) {
    this.fixedStepSeconds = fixedStepSeconds;
    this.maxFixedSteps = maxFixedSteps;
  }

  static float requireNonNegative(String description, float value) {
    if (!(value >= 0) || Float.isInfinite(value)) {
      throw new IllegalArgumentException(
          description + " must be finite and non-negative, but is " + value + ".");
    }
    return value;
  }

  public static float requirePositive(String description, float value) {
    if (!(value > 0) || Float.isInfinite(value)) {
      throw new IllegalArgumentException(
          description + " must be finite and positive, but is " + value + ".");
    }
    return value;
  }

  /** Adds scaled time, and returns the number of fixed steps due, at most {@code maxFixedSteps}. */
  int advanceTime(float scaledSeconds) {
    elapsedSeconds += scaledSeconds;
    accumulatedSeconds += scaledSeconds;
    double stepCount = Math.floor(accumulatedSeconds / fixedStepSeconds + TOLERANCE);
    double remainder = Math.max(0, accumulatedSeconds - stepCount * fixedStepSeconds);
    accumulatedSeconds = Math.min(fixedStepSeconds * (1 - TOLERANCE * 2), remainder);
    return (int) Math.min(stepCount, maxFixedSteps);
  }

  public float getTimeScale() {
    return timeScale;
  }

  public void setTimeScale(float factor) {
    timeScale = requireNonNegative("timeScale(factor)", factor);
  }

  @Override
  public float delta() {
    return deltaSeconds;
  }

  @Override
  public float alpha() {
    return (float) (accumulatedSeconds / fixedStepSeconds);
  }

  @Override
  public long tick() {
    return tick;
  }

  @Override
  public double elapsed() {
    return elapsedSeconds;
  }

  @Override
  public String toString() {
    return "Time[delta=" + deltaSeconds + ", tick=" + tick + ", elapsed=" + elapsedSeconds + "]";
  }
}
