package dev.colonnade.benchmarks.workload;

import static dev.colonnade.benchmarks.workload.Inputs.DT;

/** The arithmetic of the mixed frame: units circle their targets and shoot, among static props. */
public final class GameRules {
  public static final float GRAVITY = 9.81f * DT;
  public static final float WIND = 0.01f;
  public static final float TURN_RATE = 0.05f;
  public static final float COOLING_RATE = 0.05f;
  public static final float MANA_PER_FRAME = 0.5f;
  public static final float MAX_CHARGE = 100;
  public static final float UNFREEZE_MANA = 10;
  public static final float RADIUS = 4;
  public static final int RELOAD_FRAMES = 60;
  public static final int FLIGHT_FRAMES = 30;
  public static final int DAMAGE = 7;
  public static final int HEALING = 10;
  public static final int BURNING_HP_THRESHOLD = 30;

  private static final float WORLD_SIZE = 1000;

  private GameRules() {}

  public static float clampSpeed(float speed) {
    return Math.max(-50, Math.min(50, speed));
  }

  public static float wrapCoordinate(float coordinate) {
    return coordinate < 0
        ? coordinate + WORLD_SIZE
        : coordinate >= WORLD_SIZE ? coordinate - WORLD_SIZE : coordinate;
  }

  public static float wrapAngle(float angle) {
    return Math.abs(angle) > 360 ? 0 : angle;
  }

  public static int getNextSpriteFrame(int frame) {
    return (frame + 1) & 7;
  }

  public static float getCameraX(int frame) {
    return frame % 700;
  }

  public static boolean isInViewport(float left, float right, float cameraX) {
    return right >= cameraX && left <= cameraX + 300;
  }
}
