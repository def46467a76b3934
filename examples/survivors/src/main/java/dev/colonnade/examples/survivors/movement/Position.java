package dev.colonnade.examples.survivors.movement;

import dev.colonnade.ecs.annotation.Component;
import dev.colonnade.ecs.annotation.Saved;

/** World coordinates. The y axis points up. */
@Saved
@Component(requires = PreviousPosition.class, showInEditor = true)
public record Position(float x, float y) {}
