package dev.colonnade.ecs.tests.model;

import java.util.List;

/** A component value in the model. A kind ignores the fields that its record does not have. */
record Value(ComponentKind kind, int number, ModelEntity target) {
  static Value createDefault(ComponentKind kind) {
    return new Value(kind, 0, null);
  }

  static Record[] toRecords(List<Value> values) {
    return values.stream().map(Value::toRecord).toArray(Record[]::new);
  }

  /** Whether an entity can have only one of this value and {@code other}. */
  boolean conflictsWith(Value other) {
    return kind == other.kind && (!kind.isMultiple() || target == other.target);
  }

  Record toRecord() {
    return kind.createRecord(number, target == null ? null : target.handle);
  }

  /** A despawned target must read as null, unless {@code mayResolveDespawned} is true. */
  boolean matchesRecord(Record actual, boolean mayResolveDespawned) {
    if (target == null || target.isAlive()) {
      return toRecord().equals(actual);
    }
    return kind.createRecord(number, null).equals(actual)
        || (mayResolveDespawned && toRecord().equals(actual));
  }

  @Override
  public String toString() {
    return kind + "(" + (kind.hasTarget() ? target + ", " : "") + number + ")";
  }
}
