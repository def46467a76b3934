package dev.colonnade.benchmarks.colonnade.unit;

import dev.colonnade.benchmarks.workload.Digest;
import dev.colonnade.benchmarks.workload.Population;
import dev.colonnade.benchmarks.workload.ReversibleScenario;
import dev.colonnade.ecs.annotation.Component;
import dev.colonnade.ecs.annotation.Query;
import dev.colonnade.ecs.annotation.With;

/** {@link TableMarker} with sparse components, which must be separate record types. */
public final class SparseMarker extends ColonnadeUnitScenario implements ReversibleScenario {
  @Component(sparse = true)
  record Selected() {}

  @Query
  @With(Selected.class)
  interface Selection {
    ProfileView profile();
  }

  private final SparseMarker_SelectionQuery selection = SparseMarker_SelectionQuery.of(world);

  public SparseMarker(Population population) {
    super(population);
  }

  @Override
  public void applyChange() {
    for (int i = 0; i < units.length; i += 2) {
      units[i].add(Selected.class);
    }
  }

  @Override
  public void revertChange() {
    for (int i = 0; i < units.length; i += 2) {
      units[i].remove(Selected.class);
    }
  }

  @Override
  public void runOperation() {
    ReversibleScenario.super.runOperation();
  }

  @Override
  public long computeChecksum() {
    return super.computeChecksum()
        + sumRowHashes(selection, row -> Digest.hashFields(row.profile().index()));
  }
}
