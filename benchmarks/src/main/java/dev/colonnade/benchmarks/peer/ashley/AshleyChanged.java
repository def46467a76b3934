package dev.colonnade.benchmarks.peer.ashley;

import com.badlogic.ashley.core.ComponentMapper;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.utils.ImmutableArray;
import dev.colonnade.benchmarks.peer.Components.Flagged;
import dev.colonnade.benchmarks.workload.WriteSequence;

/** Visits every entity and tests its dirty flag. */
public final class AshleyChanged extends AshleyScenario {
  private static final ComponentMapper<Flagged> FLAGS = ComponentMapper.getFor(Flagged.class);

  private final ImmutableArray<Entity> entities =
      engine.getEntitiesFor(Family.all(Flagged.class).get());
  private final WriteSequence writes;
  private long total;

  public AshleyChanged(int entityCount) {
    writes = new WriteSequence(entityCount);
    for (int i = 0; i < entityCount; i++) {
      spawnEntity(new Flagged());
    }
  }

  @Override
  public void runOperation() {
    for (int i = 0; i < WriteSequence.WRITES_PER_FRAME; i++) {
      int index = writes.takeNextIndex();
      FLAGS.get(entities.get(index)).writeValue(index);
    }
    for (int i = 0; i < entities.size(); i++) {
      Flagged flagged = FLAGS.get(entities.get(i));
      if (flagged.isDirty()) {
        total += flagged.takeValue();
      }
    }
  }

  @Override
  public long computeChecksum() {
    return total;
  }
}
