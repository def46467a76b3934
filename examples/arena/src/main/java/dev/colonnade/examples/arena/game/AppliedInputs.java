package dev.colonnade.examples.arena.game;

import dev.colonnade.ecs.annotation.Component;
import dev.colonnade.ecs.annotation.Replicated;

/**
 * The number of inputs that the unit's {@link Position} includes. Both are on one entity, so a
 * client receives them atomically.
 */
@Replicated
@Component
public record AppliedInputs(int count) {}
