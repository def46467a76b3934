package dev.colonnade.ecs.tests.model;

import java.util.HashSet;
import java.util.Set;

/** One component of one entity, from its add to its remove. A later add creates a new instance. */
final class ComponentInstance {
  final ModelEntity owner;
  final ComponentKind kind;
  Value value;

  /** Orders the sources of a target, or the owners of a key. Equal within one call. */
  long linkOrder;

  /** Whether the callbacks of its add have run. */
  boolean isAddComplete;

  /** How many sets wait for the add. Until they are flushed, the stored value is unspecified. */
  int pendingSetCount;

  /** Whether the target was replaced in the open scope. */
  boolean isRetargeted;

  /** The names of the change-detection readers that have seen the add, and the last write. */
  final Set<String> addSeenBy = new HashSet<>();

  final Set<String> writeSeenBy = new HashSet<>();

  ComponentInstance(ModelEntity owner, Value value, long linkOrder) {
    this.owner = owner;
    this.kind = value.kind();
    this.value = value;
    this.linkOrder = linkOrder;
  }

  boolean isNonCascadingLink() {
    return kind.isRelation() && kind != ComponentKind.CHILD_OF;
  }

  void writeValue(Value newValue) {
    value = newValue;
    writeSeenBy.clear();
  }

  void writeNumber(int number) {
    writeValue(new Value(kind, number, value.target()));
  }

  ComponentInstance createCopy() {
    ComponentInstance copy = new ComponentInstance(owner, value, linkOrder);
    copy.isAddComplete = true;
    copy.addSeenBy.addAll(addSeenBy);
    copy.writeSeenBy.addAll(writeSeenBy);
    return copy;
  }
}
