package dev.colonnade.benchmarks.peer.ashley;

import static dev.colonnade.benchmarks.workload.Inputs.DT;

import com.badlogic.ashley.core.Component;
import com.badlogic.ashley.core.ComponentMapper;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.utils.ImmutableArray;
import dev.colonnade.benchmarks.peer.Components.Offset;
import dev.colonnade.benchmarks.peer.Components.Position;
import dev.colonnade.benchmarks.workload.TreeLayout;

/** A single pass, the best case: the family lists parents first because they were added first. */
public final class AshleyHierarchy extends AshleyScenario {
  private record Parent(Entity entity) implements Component {}

  private static final ComponentMapper<Offset> OFFSETS = ComponentMapper.getFor(Offset.class);
  private static final ComponentMapper<Parent> PARENTS = ComponentMapper.getFor(Parent.class);

  private final ImmutableArray<Entity> children =
      engine.getEntitiesFor(Family.all(Position.class, Offset.class, Parent.class).get());

  public AshleyHierarchy(int entityCount) {
    engine.addSystem(new MovementSystem(engine));
    Entity[] nodes = new Entity[entityCount];
    for (int i = 0; i < entityCount; i++) {
      nodes[i] =
          TreeLayout.isRoot(i)
              ? spawnMover(i)
              : spawnEntity(
                  new Position().initializeFields(i),
                  new Offset().initializeFields(i),
                  new Parent(nodes[TreeLayout.getParentIndex(i)]));
    }
  }

  @Override
  public void runOperation() {
    engine.update(DT);
    for (int i = 0; i < children.size(); i++) {
      Entity child = children.get(i);
      POSITIONS
          .get(child)
          .followParent(POSITIONS.get(PARENTS.get(child).entity()), OFFSETS.get(child));
    }
  }

  @Override
  public long computeChecksum() {
    return hashPositions();
  }
}
