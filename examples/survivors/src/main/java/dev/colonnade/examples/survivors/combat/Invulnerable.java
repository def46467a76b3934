package dev.colonnade.examples.survivors.combat;

import dev.colonnade.ecs.annotation.Component;
import dev.colonnade.ecs.annotation.Saved;

/** The entity ignores {@link Damage} for the remaining {@code seconds}. */
@Saved
@Component(sparse = true, showInEditor = true)
public record Invulnerable(float seconds) {}
