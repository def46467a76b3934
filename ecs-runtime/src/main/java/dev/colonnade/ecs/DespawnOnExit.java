package dev.colonnade.ecs;

import dev.colonnade.ecs.annotation.Component;
import dev.colonnade.ecs.annotation.Saved;

/**
 * The component that {@link Entity#despawnOnExit} adds.
 *
 * @param states the keys of the state types, separated by line feeds
 */
@Saved
@Component
public record DespawnOnExit(String states) {}
