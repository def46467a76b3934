package dev.colonnade.examples.survivors.combat;

/** Emitted to an enemy immediately before it is despawned. */
public record Killed() {}
