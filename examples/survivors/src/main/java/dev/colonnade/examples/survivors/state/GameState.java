package dev.colonnade.examples.survivors.state;

import dev.colonnade.ecs.annotation.State;

/** The state of a run. The simulation's modules run only in {@link Running}. */
@State
public sealed interface GameState {
  record Running() implements GameState {}

  record Paused() implements GameState {}

  record GameOver(boolean isWon) implements GameState {}
}
