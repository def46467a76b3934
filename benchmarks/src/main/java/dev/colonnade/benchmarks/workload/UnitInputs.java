package dev.colonnade.benchmarks.workload;

import java.util.List;

/**
 * The initial values and constants of the game-logic workloads. A unit has eight components with 20
 * fields; {@link Inputs} supplies its position, velocity, hp and name.
 */
public final class UnitInputs {
  /** The width and height of the world. */
  public static final float WORLD_SIZE = 1000;

  public static final float MAX_STAMINA = 100;

  /** Added to a damped velocity in each frame, so that it never decays to a subnormal value. */
  public static final float WIND = 0.01f;

  /** The number of frames between two attacks. */
  public static final int COOLDOWN_FRAMES = 45;

  private static final List<Stance> STANCES = List.of(Stance.values());

  private UnitInputs() {}

  public static float getStaminaLevel(int index) {
    return index * 37 % 101;
  }

  public static float getRecoveryRate(int index) {
    return 10 + index % 11;
  }

  public static int getCooldown(int index) {
    return Math.floorMod(hashIndex(index), COOLDOWN_FRAMES);
  }

  public static short getDamage(int index) {
    return (short) (5 + index % 13);
  }

  public static float getRange(int index) {
    return 100 + index * 53 % 199;
  }

  public static Stance getStance(int index) {
    return STANCES.get(Math.floorMod(hashIndex(index), STANCES.size()));
  }

  public static float getTimer(int index) {
    return index % 17 / 8f;
  }

  public static boolean isAlert(int index) {
    return hashIndex(index) < 0;
  }

  public static long getExperience(int index) {
    return index % 97;
  }

  public static byte getRank(int index) {
    return (byte) (index % 3);
  }

  public static byte getTeam(int index) {
    return (byte) ((hashIndex(index) >>> 8) & 1);
  }

  public static int getMaxHp(int index) {
    return Inputs.MAX_HP + index % 19;
  }

  /** Returns a pseudorandom value, so that branches on derived values are not periodic. */
  public static int hashIndex(int index) {
    return Long.hashCode(Digest.hashFields(index));
  }

  /** Returns the next value of a linear congruential generator. */
  public static int advanceSeed(int seed) {
    return seed * 1664525 + 1013904223;
  }

  /** Maps the high bits of {@code seed} to a value from 0 to {@code bound - 1}. */
  public static int scaleSeed(int seed, int bound) {
    return (int) ((Integer.toUnsignedLong(seed) * bound) >>> Integer.SIZE);
  }

  /**
   * Returns a state's duration. The mean is about 20, so 5% of the units change state per frame.
   */
  public static int getStateFrames(int seed) {
    return 1 + scaleSeed(seed, 40);
  }

  public static float recoverStamina(float level, float amount) {
    return Math.min(MAX_STAMINA, level + amount);
  }

  /** Subtracts {@code damage}. A unit that would die gets full health, to keep a steady state. */
  public static int applyDamage(int hp, int damage) {
    return hp > damage ? hp - damage : Inputs.MAX_HP;
  }
}
