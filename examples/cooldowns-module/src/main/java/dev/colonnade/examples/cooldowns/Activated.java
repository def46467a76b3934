package dev.colonnade.examples.cooldowns;

import dev.colonnade.ecs.Entity;

/** Emitted to an entity after its ability's cost is deducted. The game implements the effect. */
public record Activated(Entity target) {}
