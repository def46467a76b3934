package dev.colonnade.benchmarks.suite;

import dev.colonnade.benchmarks.scene.ColonnadeScene;
import dev.colonnade.benchmarks.scene.JacksonScene;
import dev.colonnade.benchmarks.scene.PrefabSpawning;
import java.util.List;

/**
 * Saving and loading, against Jackson handling the same tokens and nothing more, and prefabs from
 * files.
 */
final class SceneWorkloads {
  private SceneWorkloads() {}

  static List<Workload> createWorkloads() {
    return List.of(
        createSceneWorkload("scene-100k", "100,000", 100_000).withWarmupFactor(2),
        createSceneWorkload("scene-1m", "1,000,000", 1_000_000)
            .withHeapMegabytes(1536)
            .withWarmupFactor(3),
        Workload.createWorkload(
            "prefab-file",
            "Clear the world, then spawn a prefab with one child 10,000 times",
            Case.createColonnadeCase(
                "file",
                () -> new PrefabSpawning(10_000, true),
                Goal.requireWithinPercent(10, "colonnade.code")),
            Case.createColonnadeCase("code", () -> new PrefabSpawning(10_000, false))));
  }

  private static Workload createSceneWorkload(String name, String size, int entityCount) {
    return Workload.createWorkload(
        name,
        "Save " + size + " entities with three components to memory, then load them",
        Case.createColonnadeCase(
            "scenes",
            () -> new ColonnadeScene(entityCount),
            Goal.requireWithinPercent(100, "jackson")),
        new Case("jackson", Role.LIMIT, () -> new JacksonScene(entityCount), List.of()));
  }
}
