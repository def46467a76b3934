package dev.colonnade.benchmarks.peer.ashley;

import static dev.colonnade.benchmarks.workload.Inputs.DT;

import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.systems.SortedIteratingSystem;
import dev.colonnade.benchmarks.peer.Components.Position;
import dev.colonnade.benchmarks.workload.Digest;
import dev.colonnade.benchmarks.workload.SpriteDepths;
import dev.colonnade.benchmarks.workload.WriteSequence;

/** Ashley's sorted system, with {@code forceSort} in each frame. */
public final class AshleySorted extends AshleyScenario {
  private final RenderSystem renderSystem = new RenderSystem();
  private final SpriteDepths spriteDepths;
  private final WriteSequence writes;
  private final Entity[] entities;

  public AshleySorted(int entityCount) {
    spriteDepths = new SpriteDepths(entityCount);
    writes = new WriteSequence(entityCount);
    entities = new Entity[entityCount];
    engine.addSystem(renderSystem);
    for (int i = 0; i < entityCount; i++) {
      entities[i] = spawnEntity(new Position());
      POSITIONS.get(entities[i]).y = spriteDepths.getInitialDepth(i);
    }
  }

  private static final class RenderSystem extends SortedIteratingSystem {
    int total;

    RenderSystem() {
      super(
          Family.all(Position.class).get(),
          (a, b) -> Float.compare(POSITIONS.get(a).y, POSITIONS.get(b).y));
    }

    @Override
    protected void processEntity(Entity entity, float delta) {
      Position position = POSITIONS.get(entity);
      total = Digest.accumulatePosition(total, position.x, position.y);
    }
  }

  @Override
  public void runOperation() {
    for (int i = 0; i < WriteSequence.WRITES_PER_FRAME; i++) {
      int index = writes.takeNextIndex();
      POSITIONS.get(entities[index]).y = spriteDepths.generateMovedDepth(index);
    }
    renderSystem.forceSort();
    engine.update(DT);
  }

  @Override
  public long computeChecksum() {
    return renderSystem.total;
  }
}
