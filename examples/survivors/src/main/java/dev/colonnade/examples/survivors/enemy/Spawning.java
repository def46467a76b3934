package dev.colonnade.examples.survivors.enemy;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.annotation.InState;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.Phase;
import dev.colonnade.ecs.annotation.Res;
import dev.colonnade.ecs.annotation.Run;
import dev.colonnade.ecs.annotation.Single;
import dev.colonnade.ecs.scene.Scenes;
import dev.colonnade.examples.survivors.combat.EnemiesQuery;
import dev.colonnade.examples.survivors.hero.Hero;
import dev.colonnade.examples.survivors.hero.ProgressView;
import dev.colonnade.examples.survivors.movement.Position;
import dev.colonnade.examples.survivors.movement.PositionRef;
import dev.colonnade.examples.survivors.movement.PreviousPosition;
import dev.colonnade.examples.survivors.sprite.Look;
import dev.colonnade.examples.survivors.state.GameState.Running;
import java.util.List;
import java.util.SplittableRandom;

/** Spawns enemies outside the viewport. */
@Module
@InState(Running.class)
public final class Spawning {
  /** From {@code startSecond} on, spawns {@code count} enemies every {@code periodSteps} steps. */
  private record Wave(String prefabName, int startSecond, int periodSteps, int count) {}

  private static final List<Wave> WAVES =
      List.of(
          new Wave("mite", 0, 40, 2),
          new Wave("dart", 12, 150, 4),
          new Wave("gunship", 20, 660, 1),
          new Wave("brute", 30, 110, 1),
          new Wave("mite", 40, 600, 50),
          new Wave("mite", 60, 20, 3),
          new Wave("mothership", 90, 2400, 1),
          new Wave("brute", 105, 420, 16),
          new Wave("dart", 130, 30, 4));
  private static final float WAVE_DISTANCE = 780;

  private static final List<Look> SPIRAL_ARM_LOOKS =
      List.of(Look.ROSE_DRONE, Look.VIOLET_DRONE, Look.AMBER_DRONE);
  private static final float SWARM_INNER_RADIUS = 330;
  private static final float SWARM_OUTER_RADIUS = 2000;

  @Run(Phase.FIXED_UPDATE)
  void spawnEnemies(
      ProgressView progress, Position hero, @Res Rules rules, EnemiesQuery enemies, World world) {
    SplittableRandom random = rules.createRandom(progress.steps());
    if (rules.mode() == Mode.WAVES) {
      spawnWaves(world, hero, progress.steps(), random);
    } else if (enemies.count() < Rules.SWARM_SIZE) {
      float minDistance = progress.steps() == 0 ? SWARM_INNER_RADIUS : SWARM_OUTER_RADIUS * 0.9f;
      DroneBundle.spawnMany(
          world,
          Rules.SWARM_SIZE - enemies.count(),
          batch -> initializeDrones(batch, hero, minDistance, random));
    }
  }

  /** Moves each enemy beyond the maximum distance to the opposite side of the hero. */
  @Run(Phase.FIXED_UPDATE)
  void relocateDistantEnemies(ChasersBatch batch, @Single Hero hero, @Res Rules rules) {
    Position centre = hero.position().get();
    float maxDistance = 1.1f * (rules.mode() == Mode.SWARM ? SWARM_OUTER_RADIUS : WAVE_DISTANCE);
    float[] x = batch.position().x();
    float[] y = batch.position().y();
    for (int row = 0, size = batch.size(); row < size; row++) {
      float dx = centre.x() - x[row];
      float dy = centre.y() - y[row];
      if (Vector2.len2(dx, dy) > maxDistance * maxDistance) {
        teleportHierarchy(batch.entity(row), dx * 1.9f, dy * 1.9f);
      }
    }
  }

  /** Also sets the previous position, so that the move is not interpolated. */
  private static void teleportHierarchy(Entity entity, float dx, float dy) {
    PositionRef position = PositionRef.of(entity);
    position.x(position.x() + dx).y(position.y() + dy);
    entity.set(new PreviousPosition(position.x(), position.y()));
    entity.children().forEach(child -> teleportHierarchy(child, dx, dy));
  }

  private static void spawnWaves(World world, Position hero, int step, SplittableRandom random) {
    for (Wave wave : WAVES) {
      int elapsedSteps = step - wave.startSecond() * Rules.STEPS_PER_SECOND;
      if (elapsedSteps >= 0 && elapsedSteps % wave.periodSteps() == 0) {
        float firstAngle = random.nextFloat(MathUtils.PI2);
        for (int index = 0; index < wave.count(); index++) {
          float angle = firstAngle + MathUtils.PI2 * index / wave.count();
          float x = hero.x() + WAVE_DISTANCE * MathUtils.cos(angle);
          float y = hero.y() + WAVE_DISTANCE * MathUtils.sin(angle);
          world.spawn(Scenes.getPrefab(world, wave.prefabName()), new Position(x, y));
        }
      }
    }
  }

  /** Arranges the drones of {@code batch} in spiral arms, writing directly to its columns. */
  private static void initializeDrones(
      DroneBundle.Batch batch, Position hero, float minDistance, SplittableRandom random) {
    for (int row = 0; row < batch.size(); row++) {
      int arm = random.nextInt(SPIRAL_ARM_LOOKS.size());
      float distance =
          (float)
              Math.sqrt(
                  random.nextFloat(
                      minDistance * minDistance, SWARM_OUTER_RADIUS * SWARM_OUTER_RADIUS));
      float armOffset = (random.nextFloat() + random.nextFloat()) * 0.5f;
      float angle = MathUtils.PI2 * (arm + armOffset) / SPIRAL_ARM_LOOKS.size() - distance / 330;
      batch.position().x()[row] = hero.x() + distance * MathUtils.cos(angle);
      batch.position().y()[row] = hero.y() + distance * MathUtils.sin(angle);
      batch.body().radius()[row] = 5;
      batch.sprite().look()[row] = SPIRAL_ARM_LOOKS.get(arm);
      batch.chase().speed()[row] = random.nextFloat(26, 40);
      batch.chase().swirl()[row] = 45;
      batch.health().points()[row] = 4;
      batch.health().max()[row] = 4;
      batch.hostile().damage()[row] = 5;
      batch.bounty().experience()[row] = random.nextInt(25) == 0 ? 1 : 0;
    }
  }
}
