package dev.colonnade.ecs.tests.model;

import dev.colonnade.ecs.RemoveCause;
import java.util.function.Supplier;

/** A callback invocation that the model expects. {@code value} yields null if it is not checked. */
record ExpectedCall(String name, Supplier<Value> value, RemoveCause cause, Supplier<Match> match) {
  /** The manual does not order the callbacks for the links of a multiple relation. */
  boolean isOrdered() {
    return !name.contains(ComponentKind.HOLDS.toString());
  }

  @Override
  public String toString() {
    return name + (cause == null ? "" : " " + cause);
  }
}
