package dev.colonnade.benchmarks.colonnade;

import dev.colonnade.benchmarks.colonnade.component.Health;
import dev.colonnade.benchmarks.colonnade.component.Offset;
import dev.colonnade.benchmarks.colonnade.component.OffsetView;
import dev.colonnade.benchmarks.colonnade.component.PositionView;
import dev.colonnade.benchmarks.workload.Digest;
import dev.colonnade.benchmarks.workload.Inputs;
import dev.colonnade.benchmarks.workload.ReversibleScenario;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.Prefab;
import dev.colonnade.ecs.annotation.Parent;
import dev.colonnade.ecs.annotation.Query;

/** Spawns ships of a hull and three guns from a prefab, then despawns each hull. */
public final class ColonnadePrefabs extends ColonnadeScenario implements ReversibleScenario {
  @Query
  interface Guns {
    OffsetView offset();

    @Parent
    PositionView hull();
  }

  private final Prefab<String> ship =
      Prefab.of(createPosition(0), createVelocity(0), new Health(Inputs.MAX_HP))
          .withChild("bow", createGunPrefab(0))
          .withChild("port", createGunPrefab(1))
          .withChild("starboard", createGunPrefab(2));
  private final ColonnadePrefabs_GunsQuery guns = ColonnadePrefabs_GunsQuery.of(world);
  private final Entity[] hulls;

  public ColonnadePrefabs(int shipCount) {
    hulls = new Entity[shipCount];
  }

  private static Prefab<String> createGunPrefab(int gunIndex) {
    return Prefab.of(new Offset(Inputs.getDx(gunIndex), Inputs.getDy(gunIndex)));
  }

  @Override
  public void applyChange() {
    for (int i = 0; i < hulls.length; i++) {
      hulls[i] = world.spawn(ship, createPosition(i)).root();
    }
  }

  @Override
  public void revertChange() {
    for (Entity hull : hulls) {
      hull.despawn();
    }
  }

  @Override
  public void runOperation() {
    ReversibleScenario.super.runOperation();
  }

  @Override
  public long computeChecksum() {
    return hashBodies()
        + sumRowHashes(guns, row -> Digest.hashFields(row.offset().x(), row.hull().x()));
  }
}
