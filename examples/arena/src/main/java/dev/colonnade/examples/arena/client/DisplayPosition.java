package dev.colonnade.examples.arena.client;

import dev.colonnade.ecs.annotation.Component;
import dev.colonnade.examples.arena.game.Position;

/** Where a client draws an entity: predicted for its own unit, and interpolated for the others. */
@Component
public record DisplayPosition(Position value) {}
