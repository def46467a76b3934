package dev.colonnade.examples.survivors.enemy;

import dev.colonnade.ecs.annotation.Component;
import dev.colonnade.ecs.annotation.Saved;

/** A turret's projectile. */
@Saved
@Component
record Bolt(float damage) {}
