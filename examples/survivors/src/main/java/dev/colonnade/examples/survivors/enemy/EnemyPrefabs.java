package dev.colonnade.examples.survivors.enemy;

import dev.colonnade.ecs.World;
import dev.colonnade.ecs.scene.Scenes;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** The prefabs of the enemies in wave mode, which {@code enemies.json} defines. */
public final class EnemyPrefabs {
  private EnemyPrefabs() {}

  /** Defines the prefabs in {@code world}, which must have imported the game's modules. */
  public static void loadPrefabs(World world) {
    try (InputStream in = EnemyPrefabs.class.getResourceAsStream("enemies.json")) {
      Scenes.load(world, in);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
