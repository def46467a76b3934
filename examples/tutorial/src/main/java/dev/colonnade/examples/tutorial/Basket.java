package dev.colonnade.examples.tutorial;

import dev.colonnade.ecs.annotation.Component;
import dev.colonnade.ecs.annotation.Saved;

@Saved
@Component
record Basket(int score) {
  static final float RADIUS = 30;
}
