package dev.colonnade.ecs.processor.model;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A {@code @Run} method.
 *
 * @param condition the method named by {@code @RunIf}
 */
public record SystemModel(
    CallbackMethod callback,
    List<OrderConstraint> orderConstraints,
    Optional<CallbackMethod> condition) {

  /** The phase that a {@code @Run} annotation specifies. */
  public static String getPhase(AnnotationUsage run) {
    return run.findValue("value", String.class).orElse("UPDATE");
  }

  /** The system's method, then its condition. */
  public Stream<CallbackMethod> streamMethods() {
    return Stream.concat(Stream.of(callback), condition.stream());
  }

  /** The phase in which the system runs. */
  public String getPhase() {
    return getPhase(callback.annotation());
  }

  /** Seconds between runs, or 0. */
  public float getIntervalSeconds() {
    return callback.annotation().findValue("every", Number.class).orElse(0).floatValue();
  }

  /** Whether rows are split over threads. */
  public boolean isParallel() {
    return callback.annotation().getBoolean("parallel");
  }

  /** The parameter that makes the system run per table. */
  public Optional<InjectedBinding> findBatch() {
    return callback.signature().getInjectedBindings(InjectedBinding.Role.BATCH).stream()
        .findFirst();
  }
}
