package dev.colonnade.examples.survivors.combat;

import dev.colonnade.ecs.annotation.Component;
import dev.colonnade.ecs.annotation.Saved;

/** Damages every enemy that it overlaps. */
@Saved
@Component(showInEditor = true)
public record Hazard(float damagePerSecond) {}
