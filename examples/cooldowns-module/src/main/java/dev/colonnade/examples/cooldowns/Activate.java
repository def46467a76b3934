package dev.colonnade.examples.cooldowns;

import dev.colonnade.ecs.Entity;

/** Requests that the receiving entity use its ability on {@code target}. */
public record Activate(Entity target) {}
