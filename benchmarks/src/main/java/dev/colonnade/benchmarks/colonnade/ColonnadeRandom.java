package dev.colonnade.benchmarks.colonnade;

import dev.colonnade.benchmarks.colonnade.component.Position;
import dev.colonnade.benchmarks.colonnade.component.PositionLookup;
import dev.colonnade.benchmarks.colonnade.component.PositionView;
import dev.colonnade.benchmarks.workload.Digest;
import dev.colonnade.benchmarks.workload.Inputs;
import dev.colonnade.ecs.Entity;
import java.util.Arrays;

/** Random reads through each API. */
public final class ColonnadeRandom extends ColonnadeScenario {
  public enum Api {
    LOOKUP,
    GET,
    BOUND_VIEW
  }

  private final PositionLookup positions = PositionLookup.of(world);
  private final Entity[] entities;
  private final long[] ids;
  private final Api api;
  private int total;

  public ColonnadeRandom(int entityCount, Api api) {
    this.api = api;
    entities = Inputs.spawnShuffled(entityCount, this::spawnMover).toArray(Entity[]::new);
    ids = Arrays.stream(entities).mapToLong(Entity::id).toArray();
  }

  @Override
  public void runOperation() {
    total =
        switch (api) {
          case LOOKUP -> readByLookup();
          case GET -> readByGet();
          case BOUND_VIEW -> readByView();
        };
  }

  private int readByLookup() {
    int sum = total;
    for (long id : ids) {
      sum = Digest.accumulatePosition(sum, positions.x(id), positions.y(id));
    }
    return sum;
  }

  private int readByGet() {
    int sum = total;
    for (Entity entity : entities) {
      Position position = entity.get(Position.class);
      sum = Digest.accumulatePosition(sum, position.x(), position.y());
    }
    return sum;
  }

  private int readByView() {
    int sum = total;
    for (Entity entity : entities) {
      PositionView position = PositionView.of(entity);
      sum = Digest.accumulatePosition(sum, position.x(), position.y());
    }
    return sum;
  }

  @Override
  public long computeChecksum() {
    return total;
  }
}
