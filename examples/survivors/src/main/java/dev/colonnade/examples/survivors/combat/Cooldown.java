package dev.colonnade.examples.survivors.combat;

import dev.colonnade.ecs.annotation.Component;
import dev.colonnade.ecs.annotation.Saved;

/**
 * Emits {@link Fire} to its entity every {@code period} seconds. {@code waited} is the elapsed part
 * of the period.
 */
@Saved
@Component(showInEditor = true)
public record Cooldown(float period, float waited) {}
