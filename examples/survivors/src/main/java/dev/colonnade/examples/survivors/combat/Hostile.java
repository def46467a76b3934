package dev.colonnade.examples.survivors.combat;

import dev.colonnade.ecs.annotation.Component;
import dev.colonnade.ecs.annotation.Saved;

/** Tags an enemy. A collision with it deals {@code damage} points to the hero. */
@Saved
@Component(showInEditor = true)
public record Hostile(float damage) {}
