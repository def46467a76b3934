package dev.colonnade.benchmarks.peer.artemis;

import static com.artemis.Aspect.all;

import com.artemis.ComponentMapper;
import dev.colonnade.benchmarks.peer.Components.Offset;
import dev.colonnade.benchmarks.peer.Components.Position;
import dev.colonnade.benchmarks.peer.artemis.GameComponents.Link;
import dev.colonnade.benchmarks.workload.TreeLayout;

/**
 * A single pass, the best case: a parent's id is lower than its children's, so no sort is needed.
 */
public final class ArtemisHierarchy extends ArtemisScenario {
  private final ComponentMapper<Offset> offsets;
  private final ComponentMapper<Link> parents;

  public ArtemisHierarchy(int entityCount) {
    addMovementSystem();
    addForEachSystem(all(Position.class, Offset.class, Link.class), this::followParent);
    createWorld();
    offsets = world.getMapper(Offset.class);
    parents = world.getMapper(Link.class);
    int[] nodes = new int[entityCount];
    for (int i = 0; i < entityCount; i++) {
      nodes[i] =
          TreeLayout.isRoot(i) ? spawnMover(i) : spawnChild(i, nodes[TreeLayout.getParentIndex(i)]);
    }
  }

  private int spawnChild(int index, int parent) {
    int entity = world.create();
    positions.create(entity).initializeFields(index);
    offsets.create(entity).initializeFields(index);
    parents.create(entity).entity = parent;
    return entity;
  }

  private void followParent(int entity) {
    positions
        .get(entity)
        .followParent(positions.get(parents.get(entity).entity), offsets.get(entity));
  }

  @Override
  public long computeChecksum() {
    return hashPositions();
  }
}
