package dev.colonnade.benchmarks.colonnade.unit;

import dev.colonnade.benchmarks.colonnade.component.Position;
import dev.colonnade.benchmarks.colonnade.component.PositionView;
import dev.colonnade.benchmarks.colonnade.component.VelocityRef;
import dev.colonnade.benchmarks.workload.Inputs;
import dev.colonnade.benchmarks.workload.Population;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.Time;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.Related;
import dev.colonnade.ecs.annotation.Run;

/** Accelerates each unit towards the position of its prey. */
public final class ColonnadeChase extends ColonnadeUnitScenario {
  public enum Api {
    RELATED,
    BOUND_VIEW,
    GET
  }

  @Module
  static final class ByJoin {
    @Run
    void chasePrey(
        PositionView position,
        VelocityRef velocity,
        @Related(Hunts.class) PositionView target,
        Time time) {
      velocity.dx(velocity.dx() + (target.x() - position.x()) * time.delta());
      velocity.dy(velocity.dy() + (target.y() - position.y()) * time.delta());
    }
  }

  @Module
  static final class ByView {
    @Run
    void chasePrey(PositionView position, VelocityRef velocity, HuntsView hunts, Time time) {
      Entity prey = hunts.prey();
      if (prey != null) {
        PositionView target = PositionView.of(prey);
        velocity.dx(velocity.dx() + (target.x() - position.x()) * time.delta());
        velocity.dy(velocity.dy() + (target.y() - position.y()) * time.delta());
      }
    }
  }

  @Module
  static final class ByGet {
    @Run
    void chasePrey(PositionView position, VelocityRef velocity, HuntsView hunts, Time time) {
      Entity prey = hunts.prey();
      if (prey != null) {
        Position target = prey.get(Position.class);
        velocity.dx(velocity.dx() + (target.x() - position.x()) * time.delta());
        velocity.dy(velocity.dy() + (target.y() - position.y()) * time.delta());
      }
    }
  }

  public ColonnadeChase(Population population, Api api) {
    super(population);
    int[] preyIndexes = Inputs.createShuffledIndexes(units.length);
    for (int i = 0; i < units.length; i++) {
      units[i].set(new Hunts(units[preyIndexes[i]]));
    }
    switch (api) {
      case RELATED -> ColonnadeChase_ByJoinModule.importInto(world);
      case BOUND_VIEW -> ColonnadeChase_ByViewModule.importInto(world);
      case GET -> ColonnadeChase_ByGetModule.importInto(world);
    }
  }
}
