package dev.colonnade.examples.survivors.enemy;

import dev.colonnade.ecs.annotation.Component;
import dev.colonnade.ecs.annotation.Saved;

/** A child entity of an enemy that fires along its heading. */
@Saved
@Component(showInEditor = true)
public record Turret(float boltSpeed) {}
