package dev.colonnade.examples.arena.net;

/**
 * The simulated faults of each direction of a link.
 *
 * @param jitterMillis the maximum random delay in addition to {@code latencyMillis}
 */
public record LinkConditions(double lossPercent, int latencyMillis, int jitterMillis) {
  private static final int MAX_DELAY_MILLIS = 10_000;

  public LinkConditions {
    if (!(lossPercent >= 0 && lossPercent <= 100)) {
      throw new IllegalArgumentException(
          "The loss must be from 0 to 100 percent, but is " + lossPercent);
    }
    checkDelay("latency", latencyMillis);
    checkDelay("jitter", jitterMillis);
  }

  private static void checkDelay(String name, int millis) {
    if (millis < 0 || millis > MAX_DELAY_MILLIS) {
      throw new IllegalArgumentException(
          "The %s must be from 0 to %d ms, but is %d".formatted(name, MAX_DELAY_MILLIS, millis));
    }
  }
}
