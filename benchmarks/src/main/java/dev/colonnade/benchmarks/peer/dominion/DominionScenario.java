package dev.colonnade.benchmarks.peer.dominion;

import dev.colonnade.benchmarks.peer.Components.Health;
import dev.colonnade.benchmarks.peer.Components.Position;
import dev.colonnade.benchmarks.peer.Components.Velocity;
import dev.colonnade.benchmarks.workload.Scenario;
import dev.dominion.ecs.api.Composition;
import dev.dominion.ecs.api.Dominion;
import dev.dominion.ecs.api.Entity;
import dev.dominion.ecs.api.Results;
import dev.dominion.ecs.api.Results.With2;

/**
 * A Dominion world. Its systems are plain loops, so they are called directly: the scheduler would
 * add a thread handoff to each call.
 */
abstract class DominionScenario implements Scenario {
  static {
    System.setProperty("dominion.show-banner", "false");
  }

  final Dominion world = Dominion.create();

  private final Composition.Of3<Position, Velocity, Health> body =
      world.composition().of(Position.class, Velocity.class, Health.class);

  final Entity spawnMover(int index) {
    return world.createEntity(
        new Position().initializeFields(index), new Velocity().initializeFields(index));
  }

  final Entity spawnBody(int index, int hp) {
    return world.createPreparedEntity(
        body.withValue(
            new Position().initializeFields(index),
            new Velocity().initializeFields(index),
            new Health().initializeFields(hp)));
  }

  /** Covers the compositions that exist now. The results omit the entity, which is faster. */
  final Results<With2<Position, Velocity>> findMovers() {
    return world.findCompositionsWith(Position.class, Velocity.class);
  }

  final long hashPositions() {
    return world.findCompositionsWith(Position.class).stream()
        .mapToLong(Position::hashFields)
        .sum();
  }

  final long hashBodies() {
    return world.findCompositionsWith(Position.class, Velocity.class, Health.class).stream()
        .mapToLong(row -> row.comp1().hashFields(row.comp2(), row.comp3()))
        .sum();
  }

  @Override
  public final void close() {
    world.close();
  }
}
