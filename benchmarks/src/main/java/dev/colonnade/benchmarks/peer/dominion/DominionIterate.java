package dev.colonnade.benchmarks.peer.dominion;

import dev.colonnade.benchmarks.peer.Components.Position;
import dev.colonnade.benchmarks.peer.Components.Velocity;
import dev.colonnade.benchmarks.peer.Tag;
import dev.colonnade.benchmarks.workload.ClassCopies;
import dev.colonnade.benchmarks.workload.Inputs;
import java.util.ArrayList;
import java.util.List;

/** One movement loop, over entities that tags may spread over many compositions. */
public final class DominionIterate extends DominionScenario {
  private final MovementSystem movementSystem;

  public DominionIterate(int entityCount, int tableCount) {
    for (int i = 0; i < entityCount; i++) {
      List<Object> components =
          new ArrayList<>(
              List.of(new Position().initializeFields(i), new Velocity().initializeFields(i)));
      for (int tag = 0; tag < Inputs.countTags(tableCount); tag++) {
        if (Inputs.hasTag(i, tableCount, tag)) {
          components.add(ClassCopies.instantiateCopy(Tag.class, tag, Object.class));
        }
      }
      world.createEntity(components.toArray());
    }
    movementSystem = new MovementSystem(findMovers());
  }

  @Override
  public void runOperation() {
    movementSystem.run();
  }

  @Override
  public long computeChecksum() {
    return hashPositions();
  }
}
