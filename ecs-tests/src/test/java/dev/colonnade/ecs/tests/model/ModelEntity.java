package dev.colonnade.ecs.tests.model;

import dev.colonnade.ecs.Entity;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** An entity in the model. Outside a scope its two component sets hold the same instances. */
final class ModelEntity {
  enum State {
    ALIVE,
    DESPAWN_PENDING,
    DESTROYED
  }

  /** What calls on the entity see: queued changes included. */
  final ComponentSet current = new ComponentSet();

  /** What queries see: flushed changes only. */
  final ComponentSet flushed = new ComponentSet();

  /** The components whose remove callbacks are running. */
  List<ComponentKind> kindsBeingRemoved = List.of();

  /** Bound refs, kept from their first use so that they must follow the entity between tables. */
  final Map<ComponentKind, Object> boundRefs = new EnumMap<>(ComponentKind.class);

  private final int index;
  State state = State.ALIVE;

  /** The real entity. Null until the spawn returns it or passes it to a callback. */
  Entity handle;

  ModelEntity(int index) {
    this.index = index;
  }

  boolean isAlive() {
    return state == State.ALIVE;
  }

  boolean isDestroyed() {
    return state == State.DESTROYED;
  }

  boolean isSelfOrDescendantOf(ModelEntity ancestor) {
    ModelEntity parent = current.findTarget(ComponentKind.CHILD_OF);
    return this == ancestor || (parent != null && parent.isSelfOrDescendantOf(ancestor));
  }

  @Override
  public String toString() {
    return "e" + index;
  }
}
