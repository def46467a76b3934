package dev.colonnade.examples.arena.game;

import dev.colonnade.ecs.annotation.Component;
import dev.colonnade.ecs.annotation.Replicated;

/** Adds one point to the score of the first unit that reaches it. */
@Replicated
@Component
public record Gem() {}
