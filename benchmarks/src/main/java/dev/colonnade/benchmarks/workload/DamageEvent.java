package dev.colonnade.benchmarks.workload;

/** The event of the bufferedEvents workload. */
public record DamageEvent(int targetIndex, int amount) {}
