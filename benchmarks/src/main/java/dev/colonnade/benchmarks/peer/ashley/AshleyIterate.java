package dev.colonnade.benchmarks.peer.ashley;

import com.badlogic.ashley.core.Component;
import com.badlogic.ashley.core.Entity;
import dev.colonnade.benchmarks.peer.Tag;
import dev.colonnade.benchmarks.workload.ClassCopies;
import dev.colonnade.benchmarks.workload.Inputs;

/** One movement system, over entities that may carry tags. */
public final class AshleyIterate extends AshleyScenario {
  public AshleyIterate(int entityCount, int tableCount) {
    engine.addSystem(new MovementSystem(engine));
    for (int i = 0; i < entityCount; i++) {
      Entity entity = spawnMover(i);
      for (int tag = 0; tag < Inputs.countTags(tableCount); tag++) {
        if (Inputs.hasTag(i, tableCount, tag)) {
          entity.add(ClassCopies.instantiateCopy(Tag.class, tag, Component.class));
        }
      }
    }
  }

  @Override
  public long computeChecksum() {
    return hashPositions();
  }
}
