package dev.colonnade.benchmarks.suite;

import dev.colonnade.benchmarks.workload.Scenario;
import java.util.List;
import java.util.function.Supplier;

/** One implementation of a workload, with the goals that its time should meet. */
public record Case(String name, Role role, Supplier<Scenario> factory, List<Goal> goals) {
  static Case createColonnadeCase(String variant, Supplier<Scenario> factory, Goal... goals) {
    return new Case("colonnade." + variant, Role.COLONNADE, factory, List.of(goals));
  }

  static Case createArtemisCase(Supplier<Scenario> factory) {
    return createPeerCase("artemis", factory);
  }

  static Case createFleksCase(Supplier<Scenario> factory) {
    return createPeerCase("fleks", factory);
  }

  static Case createDominionCase(Supplier<Scenario> factory) {
    return createPeerCase("dominion", factory);
  }

  static Case createAshleyCase(Supplier<Scenario> factory) {
    return createPeerCase("ashley", factory);
  }

  static Case createArraysCase(Supplier<Scenario> factory) {
    return new Case("arrays", Role.LIMIT, factory, List.of());
  }

  private static Case createPeerCase(String name, Supplier<Scenario> factory) {
    return new Case(name, Role.PEER, factory, List.of());
  }
}
