package dev.colonnade.examples.arena.client;

import dev.colonnade.ecs.Entity;
import dev.colonnade.examples.arena.game.Gems;
import dev.colonnade.examples.arena.game.GemsQuery;
import dev.colonnade.examples.arena.game.Input;
import dev.colonnade.examples.arena.game.Position;
import dev.colonnade.examples.arena.game.Rules;

/** Steers a client's unit to the nearest gem, from that client's world only. */
public final class Bot {
  private static final float TOLERANCE = 2 * Rules.DISTANCE_PER_STEP;

  private Bot() {}

  public static Input chooseInput(ArenaClient client) {
    Entity unit = client.findOwnUnit();
    if (unit == null) {
      return Input.NONE;
    }
    Position position = unit.get(DisplayPosition.class).value();
    Position target = position;
    float minDistance = Float.POSITIVE_INFINITY;
    for (Gems gem : GemsQuery.of(client.getWorld())) {
      float distance = position.computeDistance(gem.position());
      if (distance < minDistance) {
        minDistance = distance;
        target = gem.position();
      }
    }
    return new Input(
        chooseDirection(target.x() - position.x()), chooseDirection(target.y() - position.y()));
  }

  private static int chooseDirection(float offset) {
    return Math.abs(offset) < TOLERANCE ? 0 : (int) Math.signum(offset);
  }
}
