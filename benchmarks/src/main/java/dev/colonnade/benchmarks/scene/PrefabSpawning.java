package dev.colonnade.benchmarks.scene;

import dev.colonnade.benchmarks.scene.ColonnadeScene.Health;
import dev.colonnade.benchmarks.scene.ColonnadeScene.Position;
import dev.colonnade.benchmarks.scene.ColonnadeScene.Velocity;
import dev.colonnade.benchmarks.workload.Digest;
import dev.colonnade.benchmarks.workload.Scenario;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.Prefab;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.scene.Scenes;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;

/** Clears a world and spawns a prefab with one child, which code or a file defines. */
public final class PrefabSpawning implements Scenario {
  private static final String FILE =
"""
{"version": 2, "prefabs": {
  "unit": {"components": {"position": {"x": 1, "y": 2}, "velocity": {"dx": 3}}},
  "axe": {"components": {"health": {"hp": 7}}},
  "orc": {"extends": "unit", "components": {"velocity": {"dy": 4}, "health": {"hp": 150}},
          "children": {"hand": {"extends": "axe"}}}}}
""";

  private final World world = World.create();
  private final Prefab<String> prefab;
  private final Entity[] roots;

  public PrefabSpawning(int spawnCount, boolean usesFile) {
    roots = new Entity[spawnCount];
    world.register(
        ColonnadeScene_PositionType.INSTANCE,
        ColonnadeScene_VelocityType.INSTANCE,
        ColonnadeScene_HealthType.INSTANCE);
    if (usesFile) {
      Scenes.load(world, new ByteArrayInputStream(FILE.getBytes(StandardCharsets.UTF_8)));
      prefab = Scenes.getPrefab(world, "orc");
    } else {
      prefab =
          Prefab.of(new Position(1, 2), new Velocity(3, 4), new Health(150))
              .withChild("hand", Prefab.of(new Health(7)));
    }
  }

  @Override
  public void runOperation() {
    world.clear();
    for (int index = 0; index < roots.length; index++) {
      roots[index] = world.spawn(prefab).root();
    }
  }

  @Override
  public long computeChecksum() {
    long sum = world.count() + roots[0].id();
    for (Entity root : roots) {
      Position position = root.get(Position.class);
      Velocity velocity = root.get(Velocity.class);
      sum += root.children().getFirst().get(Health.class).hp();
      sum +=
          Digest.hashFields(
              root.get(Health.class).hp(),
              position.x(),
              position.y(),
              velocity.dx(),
              velocity.dy());
    }
    return sum;
  }

  @Override
  public void close() {
    world.close();
  }
}
