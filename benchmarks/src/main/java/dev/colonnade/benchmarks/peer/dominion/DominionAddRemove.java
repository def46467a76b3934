package dev.colonnade.benchmarks.peer.dominion;

import dev.colonnade.benchmarks.peer.Components.Burning;
import dev.colonnade.benchmarks.peer.Components.Position;
import dev.colonnade.benchmarks.workload.Inputs;
import dev.colonnade.benchmarks.workload.ReversibleScenario;
import dev.dominion.ecs.api.Composition;
import dev.dominion.ecs.api.Entity;
import java.util.stream.IntStream;

/** Adds and removes through prepared modifiers. */
public final class DominionAddRemove extends DominionScenario implements ReversibleScenario {
  private final Composition.ByAdding1AndRemoving<Burning> addBurning =
      world.composition().byAdding1AndRemoving(Burning.class);
  private final Composition.ByRemoving removeBurning =
      world.composition().byRemoving(Burning.class);
  private final Entity[] entities;

  public DominionAddRemove(int entityCount) {
    entities =
        IntStream.range(0, entityCount)
            .mapToObj(i -> spawnBody(i, Inputs.getHp(i)))
            .toArray(Entity[]::new);
  }

  @Override
  public void applyChange() {
    for (Entity entity : entities) {
      world.modifyEntity(addBurning.withValue(entity, new Burning().initializeFields()));
    }
  }

  @Override
  public void revertChange() {
    for (Entity entity : entities) {
      world.modifyEntity(removeBurning.withValue(entity));
    }
  }

  @Override
  public long computeChecksum() {
    return world.findCompositionsWith(Position.class, Burning.class).stream()
        .mapToLong(row -> row.comp1().hashFields(row.comp2()))
        .sum();
  }
}
