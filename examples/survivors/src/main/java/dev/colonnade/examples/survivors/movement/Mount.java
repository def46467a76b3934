package dev.colonnade.examples.survivors.movement;

import dev.colonnade.ecs.annotation.Component;
import dev.colonnade.ecs.annotation.Saved;

/**
 * Positions a child at {@code distance} from its parent. {@code angle} increases by {@code spin}
 * radians per second.
 */
@Saved
@Component(requires = Position.class, showInEditor = true)
public record Mount(float distance, float angle, float spin) {}
