package dev.colonnade.examples.survivors.input;

/** The source of the player's input: a keyboard, or a script. */
@FunctionalInterface
public interface InputSource {
  /** Called once per fixed step. {@code step} is the number of steps since the run started. */
  InputState poll(int step);
}
