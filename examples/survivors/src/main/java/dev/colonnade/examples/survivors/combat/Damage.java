package dev.colonnade.examples.survivors.combat;

/** An event that subtracts {@code points} from the health of its target. */
public record Damage(float points) {}
