package dev.colonnade.benchmarks.peer.ashley;

import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.utils.ImmutableArray;
import dev.colonnade.benchmarks.peer.Components.Burning;
import dev.colonnade.benchmarks.peer.Components.Position;
import dev.colonnade.benchmarks.workload.Inputs;
import dev.colonnade.benchmarks.workload.ReversibleScenario;
import java.util.stream.IntStream;

/** Adds and removes a component outside an update, where nothing is queued. */
public final class AshleyAddRemove extends AshleyScenario implements ReversibleScenario {
  private final ImmutableArray<Entity> burning =
      engine.getEntitiesFor(Family.all(Position.class, Burning.class).get());
  private final Entity[] entities;

  public AshleyAddRemove(int entityCount) {
    entities =
        IntStream.range(0, entityCount)
            .mapToObj(i -> spawnBody(i, Inputs.getHp(i)))
            .toArray(Entity[]::new);
  }

  @Override
  public void applyChange() {
    for (Entity entity : entities) {
      entity.add(new Burning().initializeFields());
    }
  }

  @Override
  public void revertChange() {
    for (Entity entity : entities) {
      entity.remove(Burning.class);
    }
  }

  @Override
  public void runOperation() {
    ReversibleScenario.super.runOperation();
  }

  @Override
  public long computeChecksum() {
    long sum = 0;
    for (Entity entity : burning) {
      sum += POSITIONS.get(entity).hashFields(entity.getComponent(Burning.class));
    }
    return sum;
  }
}
