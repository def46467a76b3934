package dev.colonnade.benchmarks.peer.dominion;

import dev.colonnade.benchmarks.peer.Components.Flagged;
import dev.colonnade.benchmarks.workload.WriteSequence;
import dev.dominion.ecs.api.Entity;
import dev.dominion.ecs.api.Results;
import java.util.stream.IntStream;

/** Visits every component and tests its dirty flag. */
public final class DominionChanged extends DominionScenario {
  private final Results<Flagged> flags;
  private final Entity[] entities;
  private final WriteSequence writes;
  private long total;

  public DominionChanged(int entityCount) {
    writes = new WriteSequence(entityCount);
    entities =
        IntStream.range(0, entityCount)
            .mapToObj(i -> world.createEntity(new Flagged()))
            .toArray(Entity[]::new);
    flags = world.findCompositionsWith(Flagged.class);
  }

  @Override
  public void runOperation() {
    for (int i = 0; i < WriteSequence.WRITES_PER_FRAME; i++) {
      int index = writes.takeNextIndex();
      entities[index].get(Flagged.class).writeValue(index);
    }
    for (Flagged flagged : flags) {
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
