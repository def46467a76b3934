package dev.colonnade.ecs.tests.scale;

import dev.colonnade.ecs.annotation.Component;

/** As {@link Numbered}, but sparse. */
@Component(sparse = true)
public record NumberedSparse(int value) {}
