package dev.colonnade.benchmarks.peer.dominion;

import dev.colonnade.benchmarks.peer.Components.Offset;
import dev.colonnade.benchmarks.peer.Components.Position;
import dev.colonnade.benchmarks.workload.TreeLayout;
import dev.dominion.ecs.api.Entity;
import java.util.ArrayList;
import java.util.List;

/**
 * Dominion guarantees no iteration order, so this iterates a list of the children, parents first.
 */
public final class DominionHierarchy extends DominionScenario {
  private record Parent(Entity entity) {}

  private final List<Entity> children = new ArrayList<>();
  private final MovementSystem roots;

  public DominionHierarchy(int entityCount) {
    Entity[] nodes = new Entity[entityCount];
    for (int i = 0; i < entityCount; i++) {
      if (TreeLayout.isRoot(i)) {
        nodes[i] = spawnMover(i);
      } else {
        nodes[i] =
            world.createEntity(
                new Position().initializeFields(i),
                new Offset().initializeFields(i),
                new Parent(nodes[TreeLayout.getParentIndex(i)]));
        children.add(nodes[i]);
      }
    }
    roots = new MovementSystem(findMovers());
  }

  @Override
  public void runOperation() {
    roots.run();
    for (Entity child : children) {
      Position parent = child.get(Parent.class).entity().get(Position.class);
      child.get(Position.class).followParent(parent, child.get(Offset.class));
    }
  }

  @Override
  public long computeChecksum() {
    return hashPositions();
  }
}
