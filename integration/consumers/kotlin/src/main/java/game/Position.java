package game;

import dev.colonnade.ecs.annotation.Component;

@Component
public record Position(float x, float y) {}
