package dev.colonnade.examples.survivors.movement;

import dev.colonnade.ecs.annotation.Component;

/**
 * The position at the previous fixed step. It is derived from {@link Position}, so it is not saved.
 */
@Component
public record PreviousPosition(float x, float y) {}
