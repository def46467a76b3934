package game;

import dev.colonnade.ecs.annotation.Component;

@Component
public record Frozen() {}
