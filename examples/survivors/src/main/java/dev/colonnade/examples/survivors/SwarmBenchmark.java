package dev.colonnade.examples.survivors;

import dev.colonnade.ecs.SystemHandle;
import dev.colonnade.ecs.World;
import dev.colonnade.examples.survivors.enemy.Mode;
import dev.colonnade.examples.survivors.enemy.Rules;
import dev.colonnade.examples.survivors.game.Game;
import dev.colonnade.examples.survivors.input.InputState;
import java.util.Arrays;

/** Times the fixed steps of the swarm mode, without a window. */
final class SwarmBenchmark {
  private static final int WARM_UP_STEPS = 300;
  private static final int TIMED_STEPS = 900;

  private SwarmBenchmark() {}

  static void printTimings() {
    printTimings(1);
    if (Runtime.getRuntime().availableProcessors() > 1) {
      printTimings(Runtime.getRuntime().availableProcessors());
    }
  }

  private static void printTimings(int threadCount) {
    try (Game game =
        new Game(new Rules(Mode.SWARM, 1), _ -> new InputState(0, 0, null), threadCount)) {
      World world = game.getWorld();
      for (int step = 0; step < WARM_UP_STEPS; step++) {
        world.step();
      }
      world.timeSystems(true);
      double[] stepMillis = new double[TIMED_STEPS];
      for (int step = 0; step < TIMED_STEPS; step++) {
        long start = System.nanoTime();
        world.step();
        stepMillis[step] = (System.nanoTime() - start) / 1e6;
      }
      Arrays.sort(stepMillis);
      System.out.printf(
          "%d thread(s), %,d entities: median %.2f ms per step, 99th percentile %.2f ms%n",
          threadCount,
          world.count(),
          stepMillis[TIMED_STEPS / 2],
          stepMillis[TIMED_STEPS * 99 / 100]);
      for (SystemHandle system : world.systems()) {
        double meanMillis = system.totalNanos() / 1e6 / TIMED_STEPS;
        if (meanMillis >= 0.05) {
          System.out.printf("  %-14s %.2f ms%n", system.name(), meanMillis);
        }
      }
    }
  }
}
