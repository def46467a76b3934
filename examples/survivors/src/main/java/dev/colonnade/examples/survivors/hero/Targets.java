package dev.colonnade.examples.survivors.hero;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.annotation.Relation;
import dev.colonnade.ecs.annotation.Saved;

/** Relates a missile to its target, {@code prey}. Removed when the target is despawned. */
@Saved
@Relation(sparse = true, showInEditor = true)
public record Targets(Entity prey) {}
