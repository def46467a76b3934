package dev.colonnade.benchmarks.peer.artemis;

import static com.artemis.Aspect.all;

import com.artemis.Archetype;
import com.artemis.ComponentMapper;
import dev.colonnade.benchmarks.peer.Components.Flagged;
import dev.colonnade.benchmarks.workload.WriteSequence;
import java.util.List;
import java.util.stream.IntStream;

/** Visits every entity and tests its dirty flag. */
public final class ArtemisChanged extends ArtemisScenario {
  private final ComponentMapper<Flagged> flags;
  private final WriteSequence writes;
  private final int[] entities;
  private long total;

  public ArtemisChanged(int entityCount) {
    addForEachSystem(all(Flagged.class), this::accumulateValue);
    createWorld();
    flags = world.getMapper(Flagged.class);
    writes = new WriteSequence(entityCount);
    Archetype flagged = createArchetype(List.of(Flagged.class));
    entities = IntStream.range(0, entityCount).map(i -> world.create(flagged)).toArray();
  }

  private void accumulateValue(int entity) {
    Flagged flagged = flags.get(entity);
    if (flagged.isDirty()) {
      total += flagged.takeValue();
    }
  }

  @Override
  public void runOperation() {
    for (int i = 0; i < WriteSequence.WRITES_PER_FRAME; i++) {
      int index = writes.takeNextIndex();
      flags.get(entities[index]).writeValue(index);
    }
    world.process();
  }

  @Override
  public long computeChecksum() {
    return total;
  }
}
