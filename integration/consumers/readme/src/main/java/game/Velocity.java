package game;

import dev.colonnade.ecs.annotation.Component;

@Component
record Velocity(float dx, float dy) {}
