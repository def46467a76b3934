package dev.colonnade.examples.survivors.combat;

/** Emitted to a weapon when its {@link Cooldown} expires. */
public record Fire() {}
