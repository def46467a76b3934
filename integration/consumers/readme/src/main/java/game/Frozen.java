package game;

import dev.colonnade.ecs.annotation.Component;

@Component
record Frozen() {} // no fields: a tag
