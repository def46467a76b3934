package dev.colonnade.benchmarks.colonnade;

import dev.colonnade.benchmarks.colonnade.component.BodyRowQuery;
import dev.colonnade.benchmarks.workload.ReversibleScenario;
import dev.colonnade.ecs.Entity;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Adds one of many component types to each entity, then removes it. */
public final class ColonnadeManyTypes extends ColonnadeScenario implements ReversibleScenario {
  private final Entity[] entities;

  /** The type for each of {@link #entities}. */
  private final List<Class<? extends Record>> types = new ArrayList<>();

  public ColonnadeManyTypes(int entityCount, int typeCount) {
    BodyRowQuery.of(world);
    entities = spawnBodies(entityCount);
    for (int i = 0; i < entityCount; i++) {
      types.add(loadMarkerType(i % typeCount));
    }
  }

  @Override
  public void applyChange() {
    for (int i = 0; i < entities.length; i++) {
      entities[i].add(types.get(i));
    }
  }

  @Override
  public void revertChange() {
    for (int i = 0; i < entities.length; i++) {
      entities[i].remove(types.get(i));
    }
  }

  @Override
  public void runOperation() {
    ReversibleScenario.super.runOperation();
  }

  @Override
  public long computeChecksum() {
    return hashBodies()
        + IntStream.range(0, entities.length).filter(i -> entities[i].has(types.get(i))).count();
  }
}
