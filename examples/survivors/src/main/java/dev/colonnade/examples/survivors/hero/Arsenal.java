package dev.colonnade.examples.survivors.hero;

import dev.colonnade.ecs.annotation.Component;
import dev.colonnade.ecs.annotation.Saved;

/** The level of each of the hero's weapons. */
@Saved
@Component(showInEditor = true)
public record Arsenal(int missiles, int blades, int pulse) {
  Arsenal withUpgrade(Upgrade upgrade) {
    return switch (upgrade) {
      case MISSILES -> new Arsenal(missiles + 1, blades, pulse);
      case BLADES -> new Arsenal(missiles, blades + 1, pulse);
      case PULSE -> new Arsenal(missiles, blades, pulse + 1);
    };
  }
}
