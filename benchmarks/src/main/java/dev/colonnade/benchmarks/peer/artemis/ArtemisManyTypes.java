package dev.colonnade.benchmarks.peer.artemis;

import static com.artemis.Aspect.all;

import com.artemis.ComponentMapper;
import dev.colonnade.benchmarks.peer.Components.Health;
import dev.colonnade.benchmarks.peer.Components.Position;
import dev.colonnade.benchmarks.peer.Components.Velocity;
import dev.colonnade.benchmarks.workload.ReversibleScenario;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Adds one of many component types to each entity, then removes it. */
public final class ArtemisManyTypes extends ArtemisScenario implements ReversibleScenario {
  private final int[] entities;

  /** The mapper for each of {@link #entities}. */
  private final List<ComponentMapper<?>> mappers = new ArrayList<>();

  public ArtemisManyTypes(int entityCount, int typeCount) {
    createWorld();
    getSubscription(all(Position.class, Velocity.class, Health.class));
    entities = spawnBodies(entityCount);
    for (int i = 0; i < entityCount; i++) {
      mappers.add(getTagMapper(i % typeCount));
    }
    world.process();
  }

  @Override
  public void applyChange() {
    for (int i = 0; i < entities.length; i++) {
      mappers.get(i).create(entities[i]);
    }
    world.process();
  }

  @Override
  public void revertChange() {
    for (int i = 0; i < entities.length; i++) {
      mappers.get(i).remove(entities[i]);
    }
    world.process();
  }

  @Override
  public void runOperation() {
    ReversibleScenario.super.runOperation();
  }

  @Override
  public long computeChecksum() {
    return hashBodies()
        + IntStream.range(0, entities.length).filter(i -> mappers.get(i).has(entities[i])).count();
  }
}
