package dev.colonnade.examples.arena.game;

import dev.colonnade.ecs.World;

/** The constants, types and movement rule that the server and the clients share. */
public final class Rules {
  public static final int STEPS_PER_SECOND = 60;
  public static final int STEPS_PER_SEND = 3;
  public static final int MAX_PENDING_INPUTS = 2 * STEPS_PER_SECOND;
  public static final float ARENA_SIZE = 360;
  public static final float UNIT_RADIUS = 9;
  public static final float DISTANCE_PER_STEP = 2.5f;

  private Rules() {}

  /** Creates a world with the replicated types, which must be the same on both sides. */
  public static World createWorld() {
    World world = World.builder().fixedStep(1f / STEPS_PER_SECOND).build();
    world.register(
        PositionType.INSTANCE,
        PlayerType.INSTANCE,
        AppliedInputsType.INSTANCE,
        ControlsType.INSTANCE,
        GemType.INSTANCE,
        InputMessageType.INSTANCE);
    return world;
  }

  /** Returns the position after one step. The client predicts with the same function. */
  public static Position applyInput(Position position, Input input) {
    float distance =
        input.dx() != 0 && input.dy() != 0
            ? DISTANCE_PER_STEP / (float) Math.sqrt(2)
            : DISTANCE_PER_STEP;
    return new Position(
        clampCoordinate(position.x() + Integer.signum(input.dx()) * distance),
        clampCoordinate(position.y() + Integer.signum(input.dy()) * distance));
  }

  private static float clampCoordinate(float coordinate) {
    return Math.clamp(coordinate, UNIT_RADIUS, ARENA_SIZE - UNIT_RADIUS);
  }
}
