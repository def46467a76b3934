package dev.colonnade.examples.cooldowns;

import dev.colonnade.ecs.annotation.Component;

/**
 * An action that consumes {@code cost} energy and is then unavailable for {@code cooldown} seconds.
 */
@Component
public record Ability(float cost, float cooldown) {}
