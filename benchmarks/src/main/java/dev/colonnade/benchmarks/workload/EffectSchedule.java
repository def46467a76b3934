package dev.colonnade.benchmarks.workload;

/** Selects the random 2% of the units that gain a timed effect in each frame. */
public final class EffectSchedule {
  public static final int EFFECT_TYPE_COUNT = 4;
  public static final int DURATION_FRAMES = 30;
  public static final int POISON_DAMAGE = 2;

  private final int unitCount;
  private int seed = 1;

  public EffectSchedule(int unitCount) {
    this.unitCount = unitCount;
  }

  public int getEffectsPerFrame() {
    return unitCount / 50;
  }

  public int takeNextIndex() {
    seed = UnitInputs.advanceSeed(seed);
    return UnitInputs.scaleSeed(seed, unitCount);
  }
}
