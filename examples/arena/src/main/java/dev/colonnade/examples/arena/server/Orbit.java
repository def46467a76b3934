package dev.colonnade.examples.arena.server;

import dev.colonnade.ecs.annotation.Component;

/** Moves a drone on a circle around the center. It is not replicated. */
@Component
record Orbit(float radius, float radiansPerSecond, float angle) {}
