package dev.colonnade.ecs;

/** Why an add or match callback runs. */
public enum AddCause {
  /** The entity was spawned, from values, a bundle, a prefab or as a copy. */
  SPAWNED,
  /** An existing entity changed its components. */
  ADDED,
  /** The entity was loaded from a scene. */
  LOADED,
  /** A replication server sent the entity or the component. */
  REPLICATED
}
