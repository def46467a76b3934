package dev.colonnade.benchmarks.colonnade;

import dev.colonnade.benchmarks.colonnade.component.HealthRef;
import dev.colonnade.benchmarks.workload.Inputs;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.annotation.Component;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.Run;

/** Reads a string field of each entity. */
public final class ColonnadeReferenceFields extends ColonnadeScenario {
  @Component
  record Label(String text) {}

  @Module
  static final class Systems {
    @Run
    void addLabelLength(HealthRef health, ColonnadeReferenceFields_LabelView label) {
      health.hp(health.hp() + label.text().length());
    }
  }

  public ColonnadeReferenceFields(int entityCount) {
    ColonnadeReferenceFields_SystemsModule.importInto(world);
    Entity[] entities = spawnBodies(entityCount);
    for (int i = 0; i < entityCount; i++) {
      entities[i].set(new Label(Inputs.getLabel(i)));
    }
  }

  @Override
  public long computeChecksum() {
    return hashBodies();
  }
}
