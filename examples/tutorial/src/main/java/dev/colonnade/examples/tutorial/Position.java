package dev.colonnade.examples.tutorial;

import dev.colonnade.ecs.annotation.Component;
import dev.colonnade.ecs.annotation.Saved;

@Saved
@Component
record Position(float x, float y) {}
