package dev.colonnade.benchmarks.scale;

import dev.colonnade.benchmarks.colonnade.ColonnadeIterate;
import dev.colonnade.benchmarks.peer.artemis.ArtemisIterate;
import dev.colonnade.benchmarks.workload.Scenario;
import java.lang.management.ManagementFactory;

/** Prints the heap bytes per entity with a position and a velocity, or NaN on out-of-memory. */
final class MemoryFootprint {
  private MemoryFootprint() {}

  /** Takes a library, {@code colonnade} or {@code artemis}, and a number of entities. */
  public static void main(String[] arguments) {
    int entityCount = Integer.parseInt(arguments[1]);
    createScenario(arguments[0], 1).close();
    long initialBytes = measureUsedHeap();
    try {
      Scenario scenario = createScenario(arguments[0], entityCount);
      System.out.println((measureUsedHeap() - initialBytes) / (double) entityCount);
      // Keeps the world reachable until it has been measured.
      scenario.close();
    } catch (OutOfMemoryError e) {
      System.out.println(Double.NaN);
    }
  }

  static Scenario createScenario(String library, int entityCount) {
    Scenario scenario =
        library.equals("artemis")
            ? new ArtemisIterate(entityCount, 1)
            : new ColonnadeIterate(entityCount, 1, ColonnadeIterate.Api.SYSTEM).compactWorld();
    scenario.runOperation();
    return scenario;
  }

  private static long measureUsedHeap() {
    System.gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }
}
