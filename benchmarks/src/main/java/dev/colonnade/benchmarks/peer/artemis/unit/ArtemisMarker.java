package dev.colonnade.benchmarks.peer.artemis.unit;

import static com.artemis.Aspect.all;

import com.artemis.ComponentMapper;
import dev.colonnade.benchmarks.peer.Components.PeerComponent;
import dev.colonnade.benchmarks.peer.artemis.unit.UnitComponents.Profile;
import dev.colonnade.benchmarks.workload.Digest;
import dev.colonnade.benchmarks.workload.Population;
import dev.colonnade.benchmarks.workload.ReversibleScenario;

/** Adds a pooled tag to every second unit and removes it again. One subscription has the tag. */
@SuppressWarnings("NullAway.Init") // createWorld() injects the mappers.
public final class ArtemisMarker extends ArtemisUnitScenario implements ReversibleScenario {
  public static final class Selected extends PeerComponent {}

  ComponentMapper<Selected> selected;

  public ArtemisMarker(Population population) {
    populateWorld(population);
    getSubscription(all(Selected.class, Profile.class));
  }

  @Override
  public void applyChange() {
    for (int i = 0; i < units.length; i += 2) {
      selected.create(units[i]);
    }
    world.process();
  }

  @Override
  public void revertChange() {
    for (int i = 0; i < units.length; i += 2) {
      selected.remove(units[i]);
    }
    world.process();
  }

  @Override
  public void runOperation() {
    ReversibleScenario.super.runOperation();
  }

  @Override
  public long computeChecksum() {
    return super.computeChecksum()
        + streamMatches(all(Selected.class, Profile.class))
            .mapToLong(unit -> Digest.hashFields(profiles.get(unit).index))
            .sum();
  }
}
