package dev.colonnade.examples.survivors.enemy;

/** Selects how enemies are spawned. */
public enum Mode {
  /** Waves of increasing difficulty. */
  WAVES,
  /** A constant 50,000 enemies. */
  SWARM
}
