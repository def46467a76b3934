package game;

import dev.colonnade.ecs.annotation.Component;

@Component
public record Velocity(float dx, float dy) {}
