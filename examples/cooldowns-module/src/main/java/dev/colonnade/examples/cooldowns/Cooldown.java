package dev.colonnade.examples.cooldowns;

import dev.colonnade.ecs.annotation.Component;

/** Present while the entity's ability is unavailable. {@code remaining} is in seconds. */
@Component
public record Cooldown(float remaining) {}
