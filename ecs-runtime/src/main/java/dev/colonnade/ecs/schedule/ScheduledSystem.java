package dev.colonnade.ecs.schedule;

import dev.colonnade.ecs.annotation.Phase;
import dev.colonnade.ecs.event.EventCursor;
import dev.colonnade.ecs.query.EntityMatcher;
import dev.colonnade.ecs.spi.SystemView;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/** A registered system and its scheduling state. */
public final class ScheduledSystem implements SystemView {
  private static final EventCursor<?>[] NO_READERS = {};

  /** Increases with each registration in a world, and is never reused. */
  final long sequenceNumber;

  final SystemSpec spec;
  final SystemBody body;
  final boolean isStartSystem;

  /** The unregistered systems that its constraints name. Such a constraint is ignored. */
  final Set<SystemId> removedTargets = new HashSet<>();

  boolean enabled = true;
  boolean moduleEnabled = true;

  /** Whether it is a {@code START} system that has run. */
  boolean completed;

  /** Whether its condition returned false when last evaluated. */
  boolean conditionWasFalse;

  /** With an interval: the delta of its next run. */
  double secondsSinceRun;

  /** With an interval: as {@link #secondsSinceRun}, plus the previous interval's remainder. */
  double accumulatedSeconds;

  /** Its body, once {@link #tryEnableSharedScope} has succeeded. */
  @Nullable SequentialSystem sharedScopeBody;

  long totalNanos;

  /** While systems are timed: the rows of the run that has not been reported to listeners yet. */
  int examinedRowCount;

  /** Its own and its module's. All must be satisfied. */
  final List<StateCondition> stateConditions = new ArrayList<>(0);

  /** Its module's, then its own. All must be true. */
  final List<BooleanSupplier> conditions = new ArrayList<>(0);

  EventCursor<?>[] eventReaders = NO_READERS;

  /** Whether the current run ended because its interval has not elapsed. */
  private boolean isWaitingForInterval;

  private boolean unconditional;

  ScheduledSystem(long sequenceNumber, SystemSpec spec, SystemBody body) {
    this.sequenceNumber = sequenceNumber;
    this.spec = spec;
    this.body = body;
    this.isStartSystem = spec.phase().equals(Phase.START);
    this.unconditional = !isStartSystem && spec.intervalSeconds() == 0;
  }

  /** Stops it from skipping {@link #tryBeginRun}'s checks, and from sharing a scope. */
  void markConditional() {
    unconditional = false;
    sharedScopeBody = null;
  }

  /** Returns a state condition that is not satisfied, or null. */
  @Nullable StateCondition findUnsatisfiedState() {
    for (int index = 0; index < stateConditions.size(); index++) {
      if (!stateConditions.get(index).isSatisfied().getAsBoolean()) {
        return stateConditions.get(index);
      }
    }
    return null;
  }

  /** Makes its readers retain events only while it is active and in its state. */
  void refreshEventReaders() {
    for (EventCursor<?> reader : eventReaders) {
      reader.setActive(isActive() && findUnsatisfiedState() == null);
    }
  }

  void openEventReaders() {
    for (EventCursor<?> reader : eventReaders) {
      reader.beginRun();
    }
  }

  void closeEventReaders() {
    for (EventCursor<?> reader : eventReaders) {
      reader.endRun(!isWaitingForInterval);
    }
    isWaitingForInterval = false;
    if (completed) {
      refreshEventReaders();
    }
  }

  /** Returns the key of its module, or null if it was registered outside any module. */
  public @Nullable Object getModuleKey() {
    return spec.id().moduleKey();
  }

  public SystemSpec getSpec() {
    return spec;
  }

  public long getTotalNanos() {
    return totalNanos;
  }

  @Override
  public String getQualifiedName() {
    return spec.qualifiedName();
  }

  @Override
  public boolean hasQuery() {
    return body.getQuery() != null;
  }

  @Override
  public LongPredicate createEntityFilter() {
    return new EntityMatcher(Objects.requireNonNull(body.getQuery()));
  }

  boolean isActive() {
    return enabled && moduleEnabled && !completed;
  }

  /**
   * Lets an unconditional loop over whole tables share a scope from now on, and returns whether
   * that is a change. Call it after a successful run, which proves that the terms resolve.
   */
  boolean tryEnableSharedScope() {
    if (sharedScopeBody == null
        && unconditional
        && body instanceof SequentialSystem sequential
        && sequential.visitsWholeTables()) {
      sharedScopeBody = sequential;
      return true;
    }
    return false;
  }

  /**
   * Evaluates the conditions and, only if all are true, advances the interval timer by the clock's
   * delta. Returns whether the body is due, in which case the clock has the body's delta.
   */
  boolean tryBeginRun(Clock clock) {
    if (unconditional) {
      return true;
    }
    conditionWasFalse = false;
    if (findUnsatisfiedState() != null) {
      return false;
    }
    for (int index = 0; index < conditions.size(); index++) {
      if (!conditions.get(index).getAsBoolean()) {
        conditionWasFalse = true;
        return false;
      }
    }
    completed = isStartSystem;
    isWaitingForInterval = spec.intervalSeconds() != 0 && !advanceTimer(clock);
    return !isWaitingForInterval;
  }

  private boolean advanceTimer(Clock clock) {
    float interval = spec.intervalSeconds();
    secondsSinceRun += clock.deltaSeconds;
    accumulatedSeconds += clock.deltaSeconds;
    double intervalCount = Math.floor(accumulatedSeconds / interval + Clock.TOLERANCE);
    if (intervalCount == 0) {
      return false;
    }
    clock.deltaSeconds = (float) secondsSinceRun;
    secondsSinceRun = 0;
    accumulatedSeconds = Math.max(0, accumulatedSeconds - intervalCount * interval);
    return true;
  }
}
