package dev.colonnade.benchmarks.workload;

/** The state of a unit's behavior. */
public enum Stance {
  IDLE,
  CHARGE,
  FLEE
}
