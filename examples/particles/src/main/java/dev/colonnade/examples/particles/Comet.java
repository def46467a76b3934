package dev.colonnade.examples.particles;

import dev.colonnade.ecs.annotation.Component;

/** Tags an entity that emits sparks. */
@Component
record Comet() {}
