package dev.colonnade.ecs.tests.scale;

import dev.colonnade.ecs.annotation.Component;

/** Loaded by many class loaders, because each loaded class is a distinct component type. */
@Component
public record Numbered(int value) {}
