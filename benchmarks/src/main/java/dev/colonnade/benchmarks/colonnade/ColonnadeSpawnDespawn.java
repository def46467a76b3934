package dev.colonnade.benchmarks.colonnade;

import dev.colonnade.benchmarks.colonnade.component.Body;
import dev.colonnade.benchmarks.colonnade.component.BodyBundle;
import dev.colonnade.benchmarks.colonnade.component.BodyRowQuery;
import dev.colonnade.benchmarks.colonnade.component.Health;
import dev.colonnade.benchmarks.workload.Inputs;
import dev.colonnade.benchmarks.workload.ReversibleScenario;
import dev.colonnade.ecs.Entity;

/** Spawning and despawning through each API. */
public final class ColonnadeSpawnDespawn extends ColonnadeScenario implements ReversibleScenario {
  public enum Api {
    SPAWN,
    QUEUED,
    BUNDLE_VALUE,
    SPAWN_MANY
  }

  private final BodyRowQuery bodies = BodyRowQuery.of(world);
  private final Entity[] entities;
  private final Api api;

  public ColonnadeSpawnDespawn(int entityCount, Api api) {
    this.api = api;
    entities = new Entity[entityCount];
  }

  @Override
  public void applyChange() {
    switch (api) {
      case SPAWN -> spawnEach();
      case QUEUED -> world.defer(this::spawnEach);
      case BUNDLE_VALUE -> spawnBundles();
      case SPAWN_MANY ->
          BodyBundle.spawnMany(world, entities.length, ColonnadeSpawnDespawn::fillBodies);
    }
  }

  @Override
  public void revertChange() {
    switch (api) {
      case SPAWN, BUNDLE_VALUE -> despawnEach();
      case QUEUED -> world.defer(this::despawnEach);
      case SPAWN_MANY -> bodies.despawnAll();
    }
  }

  private void spawnEach() {
    for (int i = 0; i < entities.length; i++) {
      entities[i] = spawnBody(i, Inputs.getHp(i));
    }
  }

  private void spawnBundles() {
    for (int i = 0; i < entities.length; i++) {
      entities[i] =
          world.spawn(new Body(createPosition(i), createVelocity(i), new Health(Inputs.getHp(i))));
    }
  }

  private static void fillBodies(BodyBundle.Batch batch) {
    fillPositionsAndVelocities(batch, 0);
    int[] hp = batch.health().hp();
    for (int row = 0, size = batch.size(); row < size; row++) {
      hp[row] = Inputs.getHp(row);
    }
  }

  private void despawnEach() {
    for (Entity entity : entities) {
      entity.despawn();
    }
  }

  @Override
  public void runOperation() {
    ReversibleScenario.super.runOperation();
  }

  @Override
  public long computeChecksum() {
    return hashBodies();
  }
}
