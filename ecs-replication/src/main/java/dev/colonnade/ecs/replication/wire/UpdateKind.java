package dev.colonnade.ecs.replication.wire;

/** What an update does to its slot. The ordinal is its number on the wire. */
public enum UpdateKind {
  /** Has every value that changed since a state that the client has acknowledged. */
  DELTA,
  /** Has the entity's generation and all its values. */
  FULL,
  DESPAWN;

  /** The low bits of an update's header that hold the kind. The number of values follows. */
  public static final int BITS = 2;
}
