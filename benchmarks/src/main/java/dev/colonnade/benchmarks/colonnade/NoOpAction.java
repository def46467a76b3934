package dev.colonnade.benchmarks.colonnade;

import dev.colonnade.benchmarks.colonnade.component.Moving;

/** An action that changes nothing. Each class copy simulates a distinct lambda class. */
public final class NoOpAction implements MovingAction {
  @Override
  public void accept(Moving row) {
    row.position().x(row.position().x());
  }
}
