package dev.colonnade.benchmarks.colonnade.unit;

import dev.colonnade.benchmarks.colonnade.component.HealthRef;
import dev.colonnade.benchmarks.colonnade.component.PositionRef;
import dev.colonnade.benchmarks.colonnade.component.VelocityView;
import dev.colonnade.benchmarks.workload.EffectSchedule;
import dev.colonnade.benchmarks.workload.Population;
import dev.colonnade.benchmarks.workload.UnitInputs;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.Time;
import dev.colonnade.ecs.annotation.Component;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.Run;
import dev.colonnade.ecs.annotation.Without;

/** {@link TableEffects} with sparse components, which must be separate record types. */
public final class SparseEffects extends ColonnadeUnitScenario {
  @Component(sparse = true)
  record Poisoned(int framesLeft) {}

  @Component(sparse = true)
  record Stunned(int framesLeft) {}

  @Component(sparse = true)
  record Hasted(int framesLeft) {}

  @Component(sparse = true)
  record Inspired(int framesLeft) {}

  @Module
  static final class Systems {
    private final Entity[] units;
    private final EffectSchedule schedule;

    Systems(Entity[] units) {
      this.units = units;
      schedule = new EffectSchedule(units.length);
    }

    @Run
    void addEffects() {
      for (int i = 0; i < schedule.getEffectsPerFrame(); i++) {
        Entity unit = units[schedule.takeNextIndex()];
        switch (i % EffectSchedule.EFFECT_TYPE_COUNT) {
          case 0 -> unit.set(new Poisoned(EffectSchedule.DURATION_FRAMES));
          case 1 -> unit.set(new Stunned(EffectSchedule.DURATION_FRAMES));
          case 2 -> unit.set(new Hasted(EffectSchedule.DURATION_FRAMES));
          default -> unit.set(new Inspired(EffectSchedule.DURATION_FRAMES));
        }
      }
    }

    @Run
    @Without(Stunned.class)
    void updatePosition(PositionRef position, VelocityView velocity, Time time) {
      position.x(position.x() + velocity.dx() * time.delta());
      position.y(position.y() + velocity.dy() * time.delta());
    }

    @Run
    void updatePoisoned(Entity self, SparseEffects_PoisonedRef effect, HealthRef health) {
      health.hp(UnitInputs.applyDamage(health.hp(), EffectSchedule.POISON_DAMAGE));
      effect.framesLeft(effect.framesLeft() - 1);
      if (effect.framesLeft() == 0) {
        self.remove(Poisoned.class);
      }
    }

    @Run
    void updateStunned(Entity self, SparseEffects_StunnedRef effect) {
      effect.framesLeft(effect.framesLeft() - 1);
      if (effect.framesLeft() == 0) {
        self.remove(Stunned.class);
      }
    }

    @Run
    void updateHasted(
        Entity self,
        SparseEffects_HastedRef effect,
        PositionRef position,
        VelocityView velocity,
        Time time) {
      position.x(position.x() + velocity.dx() * time.delta());
      position.y(position.y() + velocity.dy() * time.delta());
      effect.framesLeft(effect.framesLeft() - 1);
      if (effect.framesLeft() == 0) {
        self.remove(Hasted.class);
      }
    }

    @Run
    void updateInspired(Entity self, SparseEffects_InspiredRef effect, ProgressRef progress) {
      progress.experience(progress.experience() + 1);
      effect.framesLeft(effect.framesLeft() - 1);
      if (effect.framesLeft() == 0) {
        self.remove(Inspired.class);
      }
    }
  }

  public SparseEffects(Population population) {
    super(population);
    SparseEffects_SystemsModule.importInto(world, units);
  }
}
