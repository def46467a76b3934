package dev.colonnade.examples.tutorial;

import dev.colonnade.ecs.annotation.State;

@State
sealed interface Mode {
  record Playing() implements Mode {}

  record Paused() implements Mode {}
}
