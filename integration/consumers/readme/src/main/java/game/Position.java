package game;

import dev.colonnade.ecs.annotation.Component;

@Component
record Position(float x, float y) {}
