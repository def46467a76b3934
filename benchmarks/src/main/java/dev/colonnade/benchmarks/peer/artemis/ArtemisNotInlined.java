package dev.colonnade.benchmarks.peer.artemis;

import static com.artemis.Aspect.all;

import dev.colonnade.benchmarks.peer.Components.Health;
import dev.colonnade.benchmarks.peer.Components.Position;
import dev.colonnade.benchmarks.peer.Components.Velocity;
import org.openjdk.jmh.annotations.CompilerControl;

/** A movement system whose body the JIT may not inline. */
public final class ArtemisNotInlined extends ArtemisScenario {
  public ArtemisNotInlined(int entityCount) {
    addForEachSystem(all(Position.class, Velocity.class, Health.class), this::updateEntity);
    createWorld();
    spawnBodies(entityCount);
  }

  @CompilerControl(CompilerControl.Mode.DONT_INLINE)
  private void updateEntity(int entity) {
    updatePosition(entity);
    if (healths.get(entity).hp == 0) {
      world.delete(entity);
    }
  }

  @Override
  public long computeChecksum() {
    return hashBodies();
  }
}
