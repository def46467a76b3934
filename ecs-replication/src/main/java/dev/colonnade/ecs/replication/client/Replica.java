package dev.colonnade.ecs.replication.client;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.replication.schema.ReplicatedType;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a client knows of one slot. It outlives its entity, so that an older update is ignored. */
final class Replica {
  /** The latest value of one type. */
  static final class Value {
    final Replica owner;
    final ReplicatedType type;

    /** The replicas that it refers to, whether or not they have arrived. */
    final List<Replica> targets = new ArrayList<>(0);

    /** Null once it is removed. */
    byte @Nullable [] bytes;

    /** The value, if it holds no entity and is decoded but not yet applied. */
    @Nullable Record decoded;

    /** Whether the world may not show it yet. */
    boolean isStale;

    Value(Replica owner, ReplicatedType type) {
      this.owner = owner;
      this.type = type;
    }

    void clearTargets() {
      for (Replica target : targets) {
        target.dependents.remove(this);
      }
      targets.clear();
    }
  }

  final int slot;
  final List<Value> values = new ArrayList<>(0);

  /** The values that refer to this slot. They are decoded again when its entity comes or goes. */
  final Set<Value> dependents = new LinkedHashSet<>(0);

  /** The tick of the last update. */
  long tick;

  boolean isPresent;
  long serverId;
  @Nullable Entity entity;

  Replica(int slot) {
    this.slot = slot;
  }

  Value getValue(ReplicatedType type) {
    for (Value value : values) {
      if (value.type == type) {
        return value;
      }
    }
    values.add(new Value(this, type));
    return values.getLast();
  }
}
