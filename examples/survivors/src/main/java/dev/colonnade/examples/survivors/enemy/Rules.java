package dev.colonnade.examples.survivors.enemy;

import dev.colonnade.ecs.annotation.Saved;
import java.util.SplittableRandom;

/** The resource that, together with the player's input, determines a run. */
@Saved
public record Rules(Mode mode, long seed) {
  public static final int STEPS_PER_SECOND = 60;
  public static final int STEPS_TO_WIN = 180 * STEPS_PER_SECOND;
  public static final int SWARM_SIZE = 50_000;

  /** Returns rules for {@code mode} with a random seed. */
  public static Rules createWithRandomSeed(Mode mode) {
    return new Rules(mode, new SplittableRandom().nextLong());
  }

  /**
   * Returns a generator derived from the seed and {@code step}, so snapshots need no generator
   * state.
   */
  SplittableRandom createRandom(int step) {
    return new SplittableRandom(new SplittableRandom(seed).nextLong() + step);
  }
}
