package dev.colonnade.benchmarks.arrays;

import dev.colonnade.benchmarks.workload.Digest;
import dev.colonnade.benchmarks.workload.Inputs;
import dev.colonnade.benchmarks.workload.Population;
import dev.colonnade.benchmarks.workload.Scenario;
import dev.colonnade.benchmarks.workload.Stance;
import dev.colonnade.benchmarks.workload.UnitInputs;
import java.util.stream.IntStream;

/**
 * One array for each field of a unit. Replacement does not reorder rows, so churn has no effect.
 */
abstract class ArraysUnitScenario implements Scenario {
  final int unitCount;
  final float[] x;
  final float[] y;
  final float[] dx;
  final float[] dy;
  final int[] hp;
  final float[] staminaLevel;
  final float[] recoveryRate;
  final int[] cooldown;
  final short[] damage;
  final float[] range;
  final Stance[] stance;
  final float[] timer;
  final boolean[] alert;
  final long[] experience;
  final double[] pathLength;
  final byte[] rank;
  final int[] spawnIndex;
  final String[] name;
  final byte[] team;
  final int[] maxHp;

  ArraysUnitScenario(Population population) {
    unitCount = population.unitCount();
    x = new float[unitCount];
    y = new float[unitCount];
    dx = new float[unitCount];
    dy = new float[unitCount];
    hp = new int[unitCount];
    staminaLevel = new float[unitCount];
    recoveryRate = new float[unitCount];
    cooldown = new int[unitCount];
    damage = new short[unitCount];
    range = new float[unitCount];
    stance = new Stance[unitCount];
    timer = new float[unitCount];
    alert = new boolean[unitCount];
    experience = new long[unitCount];
    pathLength = new double[unitCount];
    rank = new byte[unitCount];
    spawnIndex = new int[unitCount];
    name = new String[unitCount];
    team = new byte[unitCount];
    maxHp = new int[unitCount];
    for (int i = 0; i < unitCount; i++) {
      writeRow(i, Inputs.getHp(i));
    }
  }

  final void writeRow(int index, int initialHp) {
    x[index] = Inputs.getX(index);
    y[index] = Inputs.getY(index);
    dx[index] = Inputs.getDx(index);
    dy[index] = Inputs.getDy(index);
    hp[index] = initialHp;
    staminaLevel[index] = UnitInputs.getStaminaLevel(index);
    recoveryRate[index] = UnitInputs.getRecoveryRate(index);
    cooldown[index] = UnitInputs.getCooldown(index);
    damage[index] = UnitInputs.getDamage(index);
    range[index] = UnitInputs.getRange(index);
    stance[index] = UnitInputs.getStance(index);
    timer[index] = UnitInputs.getTimer(index);
    alert[index] = UnitInputs.isAlert(index);
    experience[index] = UnitInputs.getExperience(index);
    pathLength[index] = 0;
    rank[index] = UnitInputs.getRank(index);
    spawnIndex[index] = index;
    name[index] = Inputs.getLabel(index);
    team[index] = UnitInputs.getTeam(index);
    maxHp[index] = UnitInputs.getMaxHp(index);
  }

  @Override
  public final long computeChecksum() {
    return IntStream.range(0, unitCount)
        .mapToLong(i ->
            Digest.hashFields(
                x[i],
                y[i],
                dx[i],
                dy[i],
                hp[i],
                staminaLevel[i],
                recoveryRate[i],
                cooldown[i],
                damage[i],
                range[i],
                stance[i].name().hashCode(),
                timer[i],
                alert[i] ? 1 : 0,
                (double) experience[i],
                pathLength[i],
                rank[i],
                spawnIndex[i],
                name[i].hashCode(),
                team[i],
                maxHp[i]))
        .sum();
  }
}
