package dev.colonnade.benchmarks.colonnade;

import static dev.colonnade.benchmarks.workload.Inputs.DT;

import dev.colonnade.benchmarks.colonnade.component.PositionLookup;
import dev.colonnade.benchmarks.colonnade.component.Target;
import dev.colonnade.benchmarks.colonnade.component.TargetView;
import dev.colonnade.benchmarks.colonnade.component.VelocityRef;
import dev.colonnade.benchmarks.workload.Inputs;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.Run;

/** Updates each entity's velocity from the position of the entity in its {@code Target} field. */
public final class ColonnadeEntityFields extends ColonnadeScenario {
  public enum Api {
    ENTITY,
    ID
  }

  @Module
  static final class Systems {
    @Run
    void updateVelocity(VelocityRef velocity, TargetView target, PositionLookup positions) {
      Entity targetEntity = target.entity();
      if (targetEntity != null) {
        velocity.dx(velocity.dx() + positions.x(targetEntity) * DT);
        velocity.dy(velocity.dy() + positions.y(targetEntity) * DT);
      }
    }
  }

  @Module
  static final class ById {
    @Run
    void updateVelocity(VelocityRef velocity, TargetView target, PositionLookup positions) {
      long targetId = target.entityId();
      if (targetId != 0) {
        velocity.dx(velocity.dx() + positions.x(targetId) * DT);
        velocity.dy(velocity.dy() + positions.y(targetId) * DT);
      }
    }
  }

  public ColonnadeEntityFields(int entityCount, Api api) {
    if (api == Api.ENTITY) {
      ColonnadeEntityFields_SystemsModule.importInto(world);
    } else {
      ColonnadeEntityFields_ByIdModule.importInto(world);
    }
    Entity[] entities = spawnBodies(entityCount);
    int[] order = Inputs.createShuffledIndexes(entityCount);
    for (int i = 0; i < entityCount; i++) {
      entities[i].set(new Target(entities[order[i]]));
    }
  }

  @Override
  public long computeChecksum() {
    return hashBodies();
  }
}
