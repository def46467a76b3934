package dev.colonnade.benchmarks.arrays;

import static dev.colonnade.benchmarks.workload.Inputs.DT;

import dev.colonnade.benchmarks.workload.Digest;
import dev.colonnade.benchmarks.workload.Inputs;
import java.util.stream.IntStream;

/** Primitive arrays of position, velocity and health. */
final class BodyColumns {
  final float[] x;
  final float[] y;
  final float[] dx;
  final float[] dy;
  final int[] hp;
  int size;

  BodyColumns(int entityCount) {
    x = new float[entityCount];
    y = new float[entityCount];
    dx = new float[entityCount];
    dy = new float[entityCount];
    hp = new int[entityCount];
    fillRows();
  }

  void fillRows() {
    for (int i = 0; i < x.length; i++) {
      writeRow(i, i, Inputs.getHp(i));
    }
    size = x.length;
  }

  void writeRow(int row, int index, int health) {
    x[row] = Inputs.getX(index);
    y[row] = Inputs.getY(index);
    dx[row] = Inputs.getDx(index);
    dy[row] = Inputs.getDy(index);
    hp[row] = health;
  }

  void moveBodies() {
    for (int i = 0; i < size; i++) {
      x[i] += dx[i] * DT;
      y[i] += dy[i] * DT;
    }
  }

  long hashPositions() {
    return IntStream.range(0, size).mapToLong(i -> Digest.hashFields(x[i], y[i])).sum();
  }

  long hashBodies() {
    return IntStream.range(0, size)
        .mapToLong(i -> Digest.hashFields(x[i], y[i], dx[i], dy[i], hp[i]))
        .sum();
  }
}
