package dev.colonnade.examples.arena.game;

/** The direction of one step. Only the sign of {@code dx} and {@code dy} has an effect. */
public record Input(int dx, int dy) {
  public static final Input NONE = new Input(0, 0);
}
