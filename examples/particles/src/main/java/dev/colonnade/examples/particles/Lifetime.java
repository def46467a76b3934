package dev.colonnade.examples.particles;

import dev.colonnade.ecs.annotation.Component;

/** A spark is despawned when {@code age} exceeds {@code limit}, both in seconds. */
@Component
record Lifetime(float age, float limit) {}
