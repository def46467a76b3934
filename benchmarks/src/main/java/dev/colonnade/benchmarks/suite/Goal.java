package dev.colonnade.benchmarks.suite;

import java.math.BigDecimal;
import java.util.function.Predicate;

/**
 * A bound on a case's time.
 *
 * @param description the goal as the report prints it
 * @param reference selects the cases of the same workload whose minimum time is the baseline
 * @param factor the largest allowed ratio of the case's time to the baseline
 */
public record Goal(String description, Predicate<Case> reference, double factor) {
  /** The maximum ratio to the bare-array time that counts as reaching that limit. */
  public static final double LIMIT_TOLERANCE = 1.1;

  static final Goal NEAR_LIMIT =
      new Goal("within 10% of arrays", other -> other.role() == Role.LIMIT, LIMIT_TOLERANCE);

  static Goal requirePeerSpeedup(int speedup) {
    return new Goal(
        speedup + "x the fastest peer", other -> other.role() == Role.PEER, 1.0 / speedup);
  }

  static Goal requireSpeedup(double speedup, String name) {
    String text = BigDecimal.valueOf(speedup).stripTrailingZeros().toPlainString();
    return new Goal(text + "x " + name, other -> other.name().equals(name), 1 / speedup);
  }

  static Goal requireWithinPercent(int percent, String name) {
    return new Goal(
        "within " + percent + "% of " + name,
        other -> other.name().equals(name),
        1 + percent / 100.0);
  }
}
