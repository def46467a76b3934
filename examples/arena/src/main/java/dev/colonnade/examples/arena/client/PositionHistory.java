package dev.colonnade.examples.arena.client;

import dev.colonnade.ecs.annotation.Component;
import dev.colonnade.examples.arena.game.Position;
import java.util.NavigableMap;

/** The received positions of an entity that interpolation still needs, by server tick. */
@Component
record PositionHistory(NavigableMap<Double, Position> positionsByTick) {}
