package dev.colonnade.benchmarks.colonnade.feature;

import static dev.colonnade.benchmarks.workload.Inputs.DT;

import dev.colonnade.benchmarks.colonnade.ColonnadeScenario;
import dev.colonnade.benchmarks.colonnade.component.Health;
import dev.colonnade.benchmarks.colonnade.component.HealthView;
import dev.colonnade.benchmarks.colonnade.component.PositionView;
import dev.colonnade.benchmarks.workload.Digest;
import dev.colonnade.benchmarks.workload.Inputs;
import dev.colonnade.benchmarks.workload.ReversibleScenario;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.annotation.Component;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.OnMatch;
import dev.colonnade.ecs.annotation.OnUnmatch;
import dev.colonnade.ecs.annotation.Phase;
import dev.colonnade.ecs.annotation.Query;
import dev.colonnade.ecs.annotation.Run;
import dev.colonnade.ecs.annotation.With;
import dev.colonnade.ecs.annotation.Without;

/** Systems add and remove a sparse component, so that entities start and stop matching. */
public final class SparseMatch extends ColonnadeScenario implements ReversibleScenario {
  @Component(sparse = true)
  record Burning(float heat) {}

  @Query
  interface BurningBody {
    PositionView position();

    SparseMatch_BurningView burning();
  }

  @Module
  static final class Systems {
    private long total;

    @Run(Phase.UPDATE)
    @With(Health.class)
    @Without(Burning.class)
    void addBurning(Entity self) {
      self.set(new Burning(Inputs.HEAT));
    }

    @Run(Phase.POST_UPDATE)
    @With(Burning.class)
    void removeBurning(Entity self) {
      self.remove(Burning.class);
    }

    @OnMatch
    @With(Burning.class)
    void onMatch(HealthView health) {
      total += health.hp();
    }

    @OnUnmatch
    @With(Burning.class)
    void onUnmatch(HealthView health) {
      total += health.hp();
    }
  }

  private final Systems systems = SparseMatch_SystemsModule.importInto(world).instance();

  public SparseMatch(int entityCount) {
    spawnBodies(entityCount);
  }

  @Override
  public void applyChange() {
    world.runPhase(Phase.UPDATE, DT);
  }

  @Override
  public void revertChange() {
    world.runPhase(Phase.POST_UPDATE, DT);
  }

  @Override
  public void runOperation() {
    ReversibleScenario.super.runOperation();
  }

  @Override
  public long computeChecksum() {
    return systems.total
        + sumRowHashes(
            SparseMatch_BurningBodyQuery.of(world),
            row -> Digest.hashFields(row.position().x(), row.position().y(), row.burning().heat()));
  }
}
