package dev.colonnade.examples.survivors.hero;

import dev.colonnade.ecs.annotation.Component;
import dev.colonnade.ecs.annotation.Saved;

/** The counters of a run. {@code upgrades} is the number earned and not yet spent. */
@Saved
@Component(showInEditor = true)
public record Progress(int steps, int kills, int level, int experience, int upgrades) {
  public Progress() {
    this(0, 0, 1, 0, 0);
  }

  /** Returns the experience required to complete {@code level}. */
  public static int getRequiredExperience(int level) {
    return 2 + level * 3 + level * level / 2;
  }
}
