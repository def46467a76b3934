package dev.colonnade.benchmarks.colonnade;

import dev.colonnade.benchmarks.colonnade.component.Position;
import dev.colonnade.benchmarks.colonnade.component.PositionLookup;
import dev.colonnade.benchmarks.colonnade.component.PositionRef;
import dev.colonnade.benchmarks.colonnade.component.PositionType;
import dev.colonnade.benchmarks.workload.Inputs;
import dev.colonnade.ecs.ComponentField;
import dev.colonnade.ecs.Entity;
import java.util.Arrays;

/** Random writes through each API. */
public final class ColonnadeRandomWrite extends ColonnadeScenario {
  public enum Api {
    LOOKUP,
    SET,
    BOUND_REF,
    FIELD
  }

  private final PositionLookup positions = PositionLookup.of(world);
  private final ComponentField x = PositionType.INSTANCE.fields().get(0);
  private final ComponentField y = PositionType.INSTANCE.fields().get(1);
  private final Entity[] entities;
  private final long[] ids;
  private final Api api;
  private float frame;

  public ColonnadeRandomWrite(int entityCount, Api api) {
    this.api = api;
    entities = Inputs.spawnShuffled(entityCount, this::spawnMover).toArray(Entity[]::new);
    ids = Arrays.stream(entities).mapToLong(Entity::id).toArray();
  }

  @Override
  public void runOperation() {
    frame++;
    switch (api) {
      case LOOKUP -> writeByLookup();
      case SET -> writeRecords();
      case BOUND_REF -> writeByRef();
      case FIELD -> writeByField();
    }
  }

  private void writeByLookup() {
    for (int i = 0; i < ids.length; i++) {
      positions.x(ids[i], i);
      positions.y(ids[i], frame);
    }
  }

  private void writeRecords() {
    for (int i = 0; i < entities.length; i++) {
      entities[i].set(new Position(i, frame));
    }
  }

  private void writeByRef() {
    for (int i = 0; i < entities.length; i++) {
      PositionRef.of(entities[i]).x(i).y(frame);
    }
  }

  private void writeByField() {
    for (int i = 0; i < entities.length; i++) {
      x.set(entities[i], (float) i);
      y.set(entities[i], frame);
    }
  }

  @Override
  public long computeChecksum() {
    return hashPositions();
  }
}
