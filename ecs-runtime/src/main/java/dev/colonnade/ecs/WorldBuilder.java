package dev.colonnade.ecs;

/**
 * The settings of a new world. Each call throws {@link IllegalArgumentException} on a value out of
 * range.
 */
public interface WorldBuilder {
  /** The service through which {@link World#builder} finds the runtime's implementation. */
  interface Provider {
    WorldBuilder createBuilder();
  }

  /** The length of a fixed step in seconds; 1/60 by default. */
  WorldBuilder fixedStep(float seconds);

  /** The most fixed steps that one update runs; 16 by default. Time beyond them is dropped. */
  WorldBuilder maxFixedSteps(int steps);

  /** The threads that parallel systems use, counting the caller's; one by default. */
  WorldBuilder threads(int count);

  World build();
}
