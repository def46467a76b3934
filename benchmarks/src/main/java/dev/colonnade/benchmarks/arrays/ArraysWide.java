package dev.colonnade.benchmarks.arrays;

import static dev.colonnade.benchmarks.workload.Inputs.DT;

import dev.colonnade.benchmarks.workload.Digest;
import dev.colonnade.benchmarks.workload.Inputs;
import dev.colonnade.benchmarks.workload.Scenario;
import java.util.stream.IntStream;

/** Updates six of twelve columns from the other six. */
public final class ArraysWide implements Scenario {
  private final float[] speed;
  private final float[] distance;
  private final double[] power;
  private final double[] energy;
  private final int[] income;
  private final int[] gold;
  private final long[] experience;
  private final short[] level;
  private final byte[] team;
  private final char[] glyph;
  private final boolean[] active;
  private final boolean[] wasActive;

  public ArraysWide(int entityCount) {
    speed = new float[entityCount];
    distance = new float[entityCount];
    power = new double[entityCount];
    energy = new double[entityCount];
    income = new int[entityCount];
    gold = new int[entityCount];
    experience = new long[entityCount];
    level = new short[entityCount];
    team = new byte[entityCount];
    glyph = new char[entityCount];
    active = new boolean[entityCount];
    wasActive = new boolean[entityCount];
    for (int i = 0; i < entityCount; i++) {
      speed[i] = Inputs.getDx(i);
      power[i] = Inputs.getDy(i);
      income[i] = Inputs.getHp(i);
      level[i] = (short) i;
      team[i] = (byte) (i % 4);
      active[i] = i % 2 == 0;
    }
  }

  @Override
  public void runOperation() {
    for (int i = 0; i < speed.length; i++) {
      distance[i] += speed[i] * DT;
      energy[i] += power[i] * DT;
      gold[i] += income[i];
      experience[i] += level[i];
      glyph[i] = (char) ('a' + team[i]);
      wasActive[i] = active[i];
    }
  }

  @Override
  public long computeChecksum() {
    return IntStream.range(0, speed.length)
        .mapToLong(i ->
            Digest.hashFields(
                distance[i],
                energy[i],
                gold[i],
                (double) experience[i],
                glyph[i],
                wasActive[i] ? 1 : 0))
        .sum();
  }
}
