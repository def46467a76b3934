package dev.colonnade.benchmarks.peer.artemis.unit;

import static com.artemis.Aspect.all;

import com.artemis.ComponentMapper;
import dev.colonnade.benchmarks.peer.Components.Health;
import dev.colonnade.benchmarks.peer.Components.PeerComponent;
import dev.colonnade.benchmarks.peer.Components.Position;
import dev.colonnade.benchmarks.peer.Components.Velocity;
import dev.colonnade.benchmarks.peer.artemis.unit.UnitComponents.Progress;
import dev.colonnade.benchmarks.workload.EffectSchedule;
import dev.colonnade.benchmarks.workload.Population;
import dev.colonnade.benchmarks.workload.UnitInputs;

/** Four timed effects as pooled components. Stunned units do not move. */
@SuppressWarnings("NullAway.Init") // createWorld() injects the mappers.
public final class ArtemisEffects extends ArtemisUnitScenario {
  public abstract static class Effect extends PeerComponent {
    int framesLeft;
  }

  public static final class Poisoned extends Effect {}

  public static final class Stunned extends Effect {}

  public static final class Hasted extends Effect {}

  public static final class Inspired extends Effect {}

  ComponentMapper<Poisoned> poisoned;
  ComponentMapper<Stunned> stunned;
  ComponentMapper<Hasted> hasted;
  ComponentMapper<Inspired> inspired;

  private final EffectSchedule schedule;

  public ArtemisEffects(Population population) {
    schedule = new EffectSchedule(population.unitCount());
    addRunOnceSystem(this::addEffects);
    addForEachSystem(
        all(Position.class, Velocity.class).exclude(Stunned.class), this::updatePosition);
    addForEachSystem(all(Poisoned.class, Health.class), this::updatePoisoned);
    addForEachSystem(all(Stunned.class), unit -> advanceEffect(unit, stunned));
    addForEachSystem(all(Hasted.class, Position.class, Velocity.class), this::updateHasted);
    addForEachSystem(all(Inspired.class, Progress.class), this::updateInspired);
    populateWorld(population);
  }

  private void addEffects() {
    for (int i = 0; i < schedule.getEffectsPerFrame(); i++) {
      int unit = units[schedule.takeNextIndex()];
      Effect effect =
          switch (i % EffectSchedule.EFFECT_TYPE_COUNT) {
            case 0 -> poisoned.create(unit);
            case 1 -> stunned.create(unit);
            case 2 -> hasted.create(unit);
            default -> inspired.create(unit);
          };
      effect.framesLeft = EffectSchedule.DURATION_FRAMES;
    }
  }

  private void updatePoisoned(int unit) {
    Health health = healths.get(unit);
    health.hp = UnitInputs.applyDamage(health.hp, EffectSchedule.POISON_DAMAGE);
    advanceEffect(unit, poisoned);
  }

  private void updateHasted(int unit) {
    updatePosition(unit);
    advanceEffect(unit, hasted);
  }

  private void updateInspired(int unit) {
    progresses.get(unit).experience++;
    advanceEffect(unit, inspired);
  }

  private static void advanceEffect(int unit, ComponentMapper<? extends Effect> effects) {
    if (--effects.get(unit).framesLeft == 0) {
      effects.remove(unit);
    }
  }
}
