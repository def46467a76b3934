package dev.colonnade.benchmarks.colonnade;

import dev.colonnade.benchmarks.colonnade.component.HealthView;
import dev.colonnade.benchmarks.colonnade.component.PositionRef;
import dev.colonnade.benchmarks.colonnade.component.VelocityView;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.Time;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.Run;
import org.openjdk.jmh.annotations.CompilerControl;

/** A movement system that takes its entity, and whose body the JIT may not inline. */
public final class ColonnadeNotInlined extends ColonnadeScenario {
  @Module
  static final class Systems {
    @Run
    @CompilerControl(CompilerControl.Mode.DONT_INLINE)
    void updateBody(
        Entity self, PositionRef position, VelocityView velocity, HealthView health, Time time) {
      position.x(position.x() + velocity.dx() * time.delta());
      position.y(position.y() + velocity.dy() * time.delta());
      if (health.hp() == 0) {
        self.despawn();
      }
    }
  }

  public ColonnadeNotInlined(int entityCount) {
    ColonnadeNotInlined_SystemsModule.importInto(world);
    spawnBodies(entityCount);
  }

  @Override
  public long computeChecksum() {
    return hashBodies();
  }
}
