package dev.colonnade.examples.duel;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.annotation.Relation;

/** Removed when {@code target} is despawned, which ends the duel. */
@Relation
record Opponent(Entity target) {}
