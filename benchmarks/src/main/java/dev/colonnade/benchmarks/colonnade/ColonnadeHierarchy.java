package dev.colonnade.benchmarks.colonnade;

import dev.colonnade.benchmarks.colonnade.component.Health;
import dev.colonnade.benchmarks.colonnade.component.Offset;
import dev.colonnade.benchmarks.colonnade.component.OffsetView;
import dev.colonnade.benchmarks.colonnade.component.PositionRef;
import dev.colonnade.benchmarks.colonnade.component.PositionView;
import dev.colonnade.benchmarks.workload.Inputs;
import dev.colonnade.benchmarks.workload.TreeLayout;
import dev.colonnade.ecs.ChildOf;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.Parent;
import dev.colonnade.ecs.annotation.Run;

/** Moves the roots, then positions each child with a {@code @Parent} term. */
public final class ColonnadeHierarchy extends ColonnadeScenario {
  @Module(imports = RowMovement.class)
  static final class Systems {
    @Run
    void followParent(PositionRef position, OffsetView offset, @Parent PositionView parent) {
      position.x(parent.x() + offset.x());
      position.y(parent.y() + offset.y());
    }
  }

  public ColonnadeHierarchy(int entityCount) {
    ColonnadeHierarchy_SystemsModule.importInto(world);
    Entity[] nodes = new Entity[entityCount];
    for (int i = 0; i < entityCount; i++) {
      nodes[i] =
          TreeLayout.isRoot(i)
              ? spawnMover(i)
              : world.spawn(
                  createPosition(i),
                  new Offset(Inputs.getDx(i), Inputs.getDy(i)),
                  new ChildOf(nodes[TreeLayout.getParentIndex(i)]));
    }
  }

  /** Also spawns and despawns an unrelated entity in each frame, as any game does. */
  public ColonnadeHierarchy addSpawningSystem() {
    world.system("spawnAndDespawn").run(() -> world.spawn(new Health(0)).despawn());
    return this;
  }

  @Override
  public long computeChecksum() {
    return hashPositions();
  }
}
