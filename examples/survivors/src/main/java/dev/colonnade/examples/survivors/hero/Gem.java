package dev.colonnade.examples.survivors.hero;

import dev.colonnade.ecs.annotation.Component;
import dev.colonnade.ecs.annotation.Saved;

/** A pickup that grants {@code experience}. */
@Saved
@Component
public record Gem(int experience) {}
