package dev.colonnade.examples.arena.game;

import dev.colonnade.ecs.annotation.Component;
import dev.colonnade.ecs.annotation.Replicated;

/** A unit that a client steers. */
@Replicated
@Component
public record Player(int index, int score) {}
