package dev.colonnade.ecs;

import dev.colonnade.ecs.annotation.Relation;

/** Makes an entity a child. It is despawned with its parent, and cannot be its own ancestor. */
@Relation(cascade = true, acyclic = true, tracked = true)
public record ChildOf(Entity parent) {}
