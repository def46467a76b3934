package dev.colonnade.benchmarks.colonnade.unit;

import dev.colonnade.benchmarks.colonnade.component.HealthRef;
import dev.colonnade.benchmarks.colonnade.component.PositionRef;
import dev.colonnade.benchmarks.colonnade.component.VelocityView;
import dev.colonnade.benchmarks.workload.Population;
import dev.colonnade.benchmarks.workload.UnitInputs;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.Time;
import dev.colonnade.ecs.annotation.Component;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.Run;

/** {@link TableStates} with sparse components, which must be separate record types. */
public final class SparseStates extends ColonnadeUnitScenario {
  @Component(sparse = true)
  record Idle(int framesLeft, int seed) {}

  @Component(sparse = true)
  record Walking(int framesLeft, int seed) {}

  @Component(sparse = true)
  record Fighting(int framesLeft, int seed) {}

  @Module
  static final class Systems {
    @Run
    void updateIdle(Entity self, SparseStates_IdleRef state, StaminaRef stamina, Time time) {
      stamina.level(
          UnitInputs.recoverStamina(stamina.level(), stamina.recoveryRate() * time.delta()));
      state.framesLeft(state.framesLeft() - 1);
      if (state.framesLeft() == 0) {
        int seed = UnitInputs.advanceSeed(state.seed());
        self.remove(Idle.class);
        self.set(new Walking(UnitInputs.getStateFrames(seed), seed));
      }
    }

    @Run
    void updateWalking(
        Entity self,
        SparseStates_WalkingRef state,
        PositionRef position,
        VelocityView velocity,
        Time time) {
      position.x(position.x() + velocity.dx() * time.delta());
      position.y(position.y() + velocity.dy() * time.delta());
      state.framesLeft(state.framesLeft() - 1);
      if (state.framesLeft() == 0) {
        int seed = UnitInputs.advanceSeed(state.seed());
        self.remove(Walking.class);
        self.set(new Fighting(UnitInputs.getStateFrames(seed), seed));
      }
    }

    @Run
    void updateFighting(
        Entity self, SparseStates_FightingRef state, HealthRef health, AttackView attack) {
      health.hp(UnitInputs.applyDamage(health.hp(), attack.damage()));
      state.framesLeft(state.framesLeft() - 1);
      if (state.framesLeft() == 0) {
        int seed = UnitInputs.advanceSeed(state.seed());
        self.remove(Fighting.class);
        self.set(new Idle(UnitInputs.getStateFrames(seed), seed));
      }
    }
  }

  public SparseStates(Population population) {
    super(population);
    SparseStates_SystemsModule.importInto(world);
    for (int i = 0; i < units.length; i++) {
      int seed = UnitInputs.hashIndex(i);
      int frames = UnitInputs.getStateFrames(seed);
      switch (i % 3) {
        case 0 -> units[i].set(new Idle(frames, seed));
        case 1 -> units[i].set(new Walking(frames, seed));
        default -> units[i].set(new Fighting(frames, seed));
      }
    }
  }
}
