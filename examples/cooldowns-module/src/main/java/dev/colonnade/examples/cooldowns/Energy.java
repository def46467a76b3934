package dev.colonnade.examples.cooldowns;

import dev.colonnade.ecs.annotation.Slot;

/**
 * The pool that ability costs are deducted from. The game binds a component to this slot with
 * {@code world.provide}.
 */
@Slot
public interface Energy {
  float capacity();

  float energy();

  Energy energy(float value);
}
