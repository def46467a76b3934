package dev.colonnade.ecs.spi;

import dev.colonnade.ecs.ComponentType;
import org.jspecify.annotations.Nullable;

/**
 * What an observer or hook observes: a kind of change, with its component, or its event class or
 * state type.
 */
public record Signal(Kind kind, @Nullable ComponentType<?, ?> component, @Nullable Class<?> event) {
  /** {@code REPLACE} is a set that has an old value. */
  public enum Kind {
    ADD,
    SET,
    REPLACE,
    REMOVE,
    MATCH,
    UNMATCH,
    EVENT,
    ENTER,
    EXIT
  }

  public static Signal forComponent(Kind kind, ComponentType<?, ?> component) {
    return new Signal(kind, component, null);
  }

  public static Signal forEvent(Class<?> event) {
    return new Signal(Kind.EVENT, null, event);
  }

  public static Signal forMatch(Kind kind) {
    return new Signal(kind, null, null);
  }

  public static Signal forState(Kind kind, Class<?> stateType) {
    return new Signal(kind, null, stateType);
  }
}
