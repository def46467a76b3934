package dev.colonnade.benchmarks.peer.dominion;

import static dev.colonnade.benchmarks.workload.Inputs.DT;

import dev.colonnade.benchmarks.peer.Components.Position;
import dev.colonnade.benchmarks.peer.Components.Velocity;
import dev.dominion.ecs.api.Results;
import dev.dominion.ecs.api.Results.With2;

/** The movement system. */
public record MovementSystem(Results<With2<Position, Velocity>> movers) implements Runnable {
  @Override
  public void run() {
    for (With2<Position, Velocity> row : movers) {
      row.comp1().updatePosition(row.comp2(), DT);
    }
  }
}
