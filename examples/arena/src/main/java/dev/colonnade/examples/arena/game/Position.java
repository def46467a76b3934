package dev.colonnade.examples.arena.game;

import dev.colonnade.ecs.annotation.Component;
import dev.colonnade.ecs.annotation.Replicated;

/** The authoritative position. On a client, it is the newest value that has arrived. */
@Replicated
@Component
public record Position(float x, float y) {
  public float computeDistance(Position other) {
    return (float) Math.hypot(other.x - x, other.y - y);
  }

  /** Returns the point at {@code fraction} of the segment from this position to {@code target}. */
  public Position interpolateTo(Position target, float fraction) {
    return new Position(x + (target.x - x) * fraction, y + (target.y - y) * fraction);
  }
}
