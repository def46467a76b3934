package dev.colonnade.ecs.tests.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.ModuleHandle;
import dev.colonnade.ecs.ObserverBuilder;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * A match and an unmatch observer with random filters, and the set of entities that they report.
 */
final class MatchTracker {
  private final Simulation simulation;
  private final List<ComponentKind> with;
  private final List<ComponentKind> anyOf;
  private final List<ComponentKind> without;
  private final ModuleHandle<?> module;
  private final Set<Entity> matched = new HashSet<>();
  private final List<String> unpairedCalls = new ArrayList<>();

  /** Draws the filters from {@code seed} and the components of {@code operation}'s script. */
  MatchTracker(Simulation simulation, Operation operation, long seed) {
    Arguments arguments =
        new Arguments(
            simulation, new Operation(operation.type(), seed, 1, operation.kinds(), List.of()), 0);
    this.simulation = simulation;
    with = arguments.drawOneIn(3) ? List.of() : List.of(arguments.drawKind(_ -> true));
    anyOf = arguments.drawOneIn(2) ? List.of() : arguments.drawKinds(_ -> true);
    without =
        arguments.drawKinds(_ -> true).stream()
            .skip(1)
            .filter(kind -> !with.contains(kind) && !anyOf.contains(kind))
            .toList();
    simulation.addLogLine("register " + this);
    module =
        simulation.world.importModule(
            "tracker" + seed,
            world -> {
              createBuilder("unmatch")
                  .onUnmatch(entity -> recordCall("unmatch", entity, matched.remove(entity)));
              createBuilder("match")
                  .onMatch(entity -> recordCall("match", entity, matched.add(entity)));
              world.onRestore(() -> {
                matched.clear();
                matched.addAll(listExpected());
              });
            });
  }

  private ObserverBuilder createBuilder(String name) {
    ObserverBuilder builder =
        simulation
            .world
            .observer(name)
            .with(ComponentKind.toClasses(with))
            .without(ComponentKind.toClasses(without));
    return anyOf.isEmpty() ? builder : builder.anyOf(ComponentKind.toClasses(anyOf));
  }

  private void recordCall(String name, Entity entity, boolean isPaired) {
    if (!isPaired) {
      unpairedCalls.add(name + " for " + entity);
    }
  }

  void toggleEnabled() {
    simulation.addLogLine("toggle " + this);
    module.setEnabled(!module.isEnabled());
  }

  /** Call it outside a scope. */
  void verifyMatches() {
    assertThat(unpairedCalls).as("unpaired calls of %s", this).isEmpty();
    assertThat(matched)
        .as("entities of %s", this)
        .containsExactlyInAnyOrderElementsOf(listExpected());
  }

  private List<Entity> listExpected() {
    return simulation.model.listLiving().stream()
        .filter(entity -> module.isEnabled() && matchesFilters(entity.current))
        .map(entity -> entity.handle)
        .toList();
  }

  private boolean matchesFilters(ComponentSet set) {
    return with.stream().allMatch(set::hasKind)
        && (anyOf.isEmpty() || anyOf.stream().anyMatch(set::hasKind))
        && without.stream().noneMatch(set::hasKind)
        && (!set.hasKind(ComponentKind.DISABLED)
            || with.contains(ComponentKind.DISABLED)
            || anyOf.contains(ComponentKind.DISABLED));
  }

  @Override
  public String toString() {
    return "the match observers with %s, any of %s, without %s".formatted(with, anyOf, without);
  }
}
