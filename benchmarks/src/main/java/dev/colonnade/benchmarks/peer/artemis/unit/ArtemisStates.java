package dev.colonnade.benchmarks.peer.artemis.unit;

import static com.artemis.Aspect.all;

import com.artemis.ComponentMapper;
import dev.colonnade.benchmarks.peer.Components.Health;
import dev.colonnade.benchmarks.peer.Components.PeerComponent;
import dev.colonnade.benchmarks.peer.Components.Position;
import dev.colonnade.benchmarks.peer.Components.Velocity;
import dev.colonnade.benchmarks.peer.artemis.unit.UnitComponents.Attack;
import dev.colonnade.benchmarks.peer.artemis.unit.UnitComponents.Stamina;
import dev.colonnade.benchmarks.workload.Population;
import dev.colonnade.benchmarks.workload.UnitInputs;
import java.util.List;

/** A state machine with one pooled component and one system for each state. */
@SuppressWarnings("NullAway.Init") // createWorld() injects the mappers.
public final class ArtemisStates extends ArtemisUnitScenario {
  public abstract static class State extends PeerComponent {
    int framesLeft;
    int seed;

    final void initializeFields(int newSeed) {
      framesLeft = UnitInputs.getStateFrames(newSeed);
      seed = newSeed;
    }
  }

  public static final class Idle extends State {}

  public static final class Walking extends State {}

  public static final class Fighting extends State {}

  ComponentMapper<Idle> idle;
  ComponentMapper<Walking> walking;
  ComponentMapper<Fighting> fighting;

  public ArtemisStates(Population population) {
    addForEachSystem(all(Idle.class, Stamina.class), this::updateIdle);
    addForEachSystem(all(Walking.class, Position.class, Velocity.class), this::updateWalking);
    addForEachSystem(all(Fighting.class, Health.class, Attack.class), this::updateFighting);
    populateWorld(population);
    List<ComponentMapper<? extends State>> states = List.of(idle, walking, fighting);
    for (int i = 0; i < units.length; i++) {
      states.get(i % 3).create(units[i]).initializeFields(UnitInputs.hashIndex(i));
    }
  }

  private void updateIdle(int unit) {
    Stamina stamina = staminas.get(unit);
    stamina.level = UnitInputs.recoverStamina(stamina.level, stamina.recoveryRate * world.delta);
    advanceState(unit, idle, walking);
  }

  private void updateWalking(int unit) {
    updatePosition(unit);
    advanceState(unit, walking, fighting);
  }

  private void updateFighting(int unit) {
    Health health = healths.get(unit);
    health.hp = UnitInputs.applyDamage(health.hp, attacks.get(unit).damage);
    advanceState(unit, fighting, idle);
  }

  private static void advanceState(
      int unit, ComponentMapper<? extends State> current, ComponentMapper<? extends State> next) {
    State state = current.get(unit);
    if (--state.framesLeft == 0) {
      next.create(unit).initializeFields(UnitInputs.advanceSeed(state.seed));
      current.remove(unit);
    }
  }
}
