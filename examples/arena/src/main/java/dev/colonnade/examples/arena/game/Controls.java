package dev.colonnade.examples.arena.game;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.annotation.Component;
import dev.colonnade.ecs.annotation.Replicated;

/** Identifies a client's own unit. The entity that has it is visible to that client only. */
@Replicated
@Component
public record Controls(Entity unit) {}
