package dev.colonnade.examples.survivors.enemy;

import dev.colonnade.ecs.annotation.Component;
import dev.colonnade.ecs.annotation.Saved;
import dev.colonnade.examples.survivors.movement.Velocity;

/**
 * Moves towards the hero at {@code speed} and tangentially at {@code swirl}, in units per second.
 */
@Saved
@Component(requires = Velocity.class, showInEditor = true)
record Chase(float speed, float swirl) {}
