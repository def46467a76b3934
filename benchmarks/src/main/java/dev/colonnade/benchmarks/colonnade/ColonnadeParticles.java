package dev.colonnade.benchmarks.colonnade;

import dev.colonnade.benchmarks.colonnade.component.BodyBundle;
import dev.colonnade.benchmarks.colonnade.component.BodyRowBatch;
import dev.colonnade.benchmarks.colonnade.component.Health;
import dev.colonnade.benchmarks.colonnade.component.HealthRef;
import dev.colonnade.benchmarks.workload.Inputs;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.Run;
import java.util.Arrays;

/** Systems that move, age and replace particles, per row or per table. */
public final class ColonnadeParticles extends ColonnadeScenario {
  public enum Api {
    SYSTEM,
    BATCH
  }

  @Module
  static final class PerRow {
    private int spawnCount;
    private int despawnCount;

    PerRow(int spawnCount) {
      this.spawnCount = spawnCount;
    }

    @Run
    void decrementHealth(Entity self, HealthRef health) {
      int hp = health.hp() - 1;
      health.hp(hp);
      if (hp == 0) {
        self.despawn();
        despawnCount++;
      }
    }

    @Run
    void spawnReplacements(World world) {
      for (; despawnCount > 0; despawnCount--, spawnCount++) {
        world.spawn(
            createPosition(spawnCount), createVelocity(spawnCount), new Health(Inputs.MAX_HP));
      }
    }
  }

  @Module
  static final class PerTable {
    private int spawnCount;
    private int despawnCount;

    PerTable(int spawnCount) {
      this.spawnCount = spawnCount;
    }

    @Run
    void decrementHealth(BodyRowBatch batch) {
      int[] hp = batch.health().hp();
      for (int row = 0, size = batch.size(); row < size; row++) {
        if (--hp[row] == 0) {
          batch.entity(row).despawn();
          despawnCount++;
        }
      }
    }

    @Run
    void spawnReplacements(World world) {
      int firstIndex = spawnCount;
      BodyBundle.spawnMany(
          world,
          despawnCount,
          batch -> {
            fillPositionsAndVelocities(batch, firstIndex);
            Arrays.fill(batch.health().hp(), 0, batch.size(), Inputs.MAX_HP);
          });
      spawnCount += despawnCount;
      despawnCount = 0;
    }
  }

  public ColonnadeParticles(int entityCount, Api api) {
    if (api == Api.SYSTEM) {
      RowMovementModule.importInto(world);
      ColonnadeParticles_PerRowModule.importInto(world, entityCount);
    } else {
      BatchMovementModule.importInto(world);
      ColonnadeParticles_PerTableModule.importInto(world, entityCount);
    }
    spawnBodies(entityCount);
  }

  @Override
  public long computeChecksum() {
    return hashBodies();
  }
}
