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

/** A state machine with one table component and one system for each state. */
public final class TableStates extends ColonnadeUnitScenario {
  @Component
  record Idle(int framesLeft, int seed) {}

  @Component
  record Walking(int framesLeft, int seed) {}

  @Component
  record Fighting(int framesLeft, int seed) {}

  @Module
  static final class Systems {
    @Run
    void updateIdle(Entity self, TableStates_IdleRef state, StaminaRef stamina, Time time) {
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
        TableStates_WalkingRef state,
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
        Entity self, TableStates_FightingRef state, HealthRef health, AttackView attack) {
      health.hp(UnitInputs.applyDamage(health.hp(), attack.damage()));
      state.framesLeft(state.framesLeft() - 1);
      if (state.framesLeft() == 0) {
        int seed = UnitInputs.advanceSeed(state.seed());
        self.remove(Fighting.class);
        self.set(new Idle(UnitInputs.getStateFrames(seed), seed));
      }
    }
  }

  public TableStates(Population population) {
    super(population);
    TableStates_SystemsModule.importInto(world);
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
