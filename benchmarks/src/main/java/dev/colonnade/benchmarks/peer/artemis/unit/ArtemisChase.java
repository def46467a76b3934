package dev.colonnade.benchmarks.peer.artemis.unit;

import static com.artemis.Aspect.all;

import com.artemis.ComponentMapper;
import dev.colonnade.benchmarks.peer.Components.PeerComponent;
import dev.colonnade.benchmarks.peer.Components.Position;
import dev.colonnade.benchmarks.peer.Components.Velocity;
import dev.colonnade.benchmarks.workload.Inputs;
import dev.colonnade.benchmarks.workload.Population;

/** Accelerates each unit towards the position of the entity whose id it holds. */
@SuppressWarnings("NullAway.Init") // createWorld() injects the mappers.
public final class ArtemisChase extends ArtemisUnitScenario {
  public static final class Hunts extends PeerComponent {
    int prey;
  }

  ComponentMapper<Hunts> hunts;

  public ArtemisChase(Population population) {
    addForEachSystem(all(Position.class, Velocity.class, Hunts.class), this::chasePrey);
    populateWorld(population);
    int[] preyIndexes = Inputs.createShuffledIndexes(units.length);
    for (int i = 0; i < units.length; i++) {
      hunts.create(units[i]).prey = units[preyIndexes[i]];
    }
  }

  private void chasePrey(int unit) {
    Position target = positions.get(hunts.get(unit).prey);
    if (target != null) {
      Position position = positions.get(unit);
      Velocity velocity = velocities.get(unit);
      velocity.dx += (target.x - position.x) * world.delta;
      velocity.dy += (target.y - position.y) * world.delta;
    }
  }
}
