package dev.colonnade.benchmarks.suite;

import static dev.colonnade.benchmarks.suite.Case.createArraysCase;
import static dev.colonnade.benchmarks.suite.Case.createArtemisCase;
import static dev.colonnade.benchmarks.suite.Case.createColonnadeCase;
import static dev.colonnade.benchmarks.suite.Case.createFleksCase;
import static dev.colonnade.benchmarks.suite.Goal.requireSpeedup;

import dev.colonnade.benchmarks.arrays.ArraysChase;
import dev.colonnade.benchmarks.arrays.ArraysLogic;
import dev.colonnade.benchmarks.arrays.ArraysRespawn;
import dev.colonnade.benchmarks.colonnade.unit.ColonnadeChase;
import dev.colonnade.benchmarks.colonnade.unit.ColonnadeLogic;
import dev.colonnade.benchmarks.colonnade.unit.ColonnadeRespawn;
import dev.colonnade.benchmarks.colonnade.unit.SparseEffects;
import dev.colonnade.benchmarks.colonnade.unit.SparseMarker;
import dev.colonnade.benchmarks.colonnade.unit.SparseStates;
import dev.colonnade.benchmarks.colonnade.unit.TableEffects;
import dev.colonnade.benchmarks.colonnade.unit.TableMarker;
import dev.colonnade.benchmarks.colonnade.unit.TableStates;
import dev.colonnade.benchmarks.peer.artemis.unit.ArtemisChase;
import dev.colonnade.benchmarks.peer.artemis.unit.ArtemisEffects;
import dev.colonnade.benchmarks.peer.artemis.unit.ArtemisLogic;
import dev.colonnade.benchmarks.peer.artemis.unit.ArtemisMarker;
import dev.colonnade.benchmarks.peer.artemis.unit.ArtemisRespawn;
import dev.colonnade.benchmarks.peer.artemis.unit.ArtemisStates;
import dev.colonnade.benchmarks.peer.fleks.unit.FleksChase;
import dev.colonnade.benchmarks.peer.fleks.unit.FleksEffects;
import dev.colonnade.benchmarks.peer.fleks.unit.FleksLogic;
import dev.colonnade.benchmarks.peer.fleks.unit.FleksMarker;
import dev.colonnade.benchmarks.peer.fleks.unit.FleksRespawn;
import dev.colonnade.benchmarks.peer.fleks.unit.FleksStates;
import dev.colonnade.benchmarks.workload.LogicSize;
import dev.colonnade.benchmarks.workload.Population;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * Game logic over units of eight components. An id is the workload, the unit count and, after
 * random replacement, a suffix: {@code logic7-20k}, {@code logic7-20k-churned}.
 */
final class GameLogicWorkloads {
  private static final Goal LEVEL_WITH_ARTEMIS = requireSpeedup(1, "artemis");
  private static final Goal TWICE_ARTEMIS = requireSpeedup(2, "artemis");
  private static final Goal THREE_TIMES_ARTEMIS = requireSpeedup(3, "artemis");

  private final Population population;

  private GameLogicWorkloads(Population population) {
    this.population = population;
  }

  static List<Workload> createWorkloads() {
    return Stream.of(2_000, 20_000, 200_000)
        .flatMap(unitCount -> createWorkloads(unitCount).stream())
        .toList();
  }

  /** Returns every workload with {@code unitCount} units, fresh and churned. */
  static List<Workload> createWorkloads(int unitCount) {
    return Stream.of(new Population(unitCount, false), new Population(unitCount, true))
        .map(GameLogicWorkloads::new)
        .flatMap(GameLogicWorkloads::streamWorkloads)
        .toList();
  }

  private Stream<Workload> streamWorkloads() {
    return Stream.of(
        createLogicWorkload(LogicSize.SHORT),
        createLogicWorkload(LogicSize.MEDIUM),
        createLogicWorkload(LogicSize.LONG),
        createWorkload(
            "chase",
            "Each unit reads the position of a random target",
            createColonnadeCase(
                "related",
                () -> new ColonnadeChase(population, ColonnadeChase.Api.RELATED),
                THREE_TIMES_ARTEMIS),
            createColonnadeCase(
                "boundView",
                () -> new ColonnadeChase(population, ColonnadeChase.Api.BOUND_VIEW),
                LEVEL_WITH_ARTEMIS),
            createColonnadeCase(
                "get",
                () -> new ColonnadeChase(population, ColonnadeChase.Api.GET),
                LEVEL_WITH_ARTEMIS),
            createArtemisCase(() -> new ArtemisChase(population)),
            createFleksCase(() -> new FleksChase(population)),
            createArraysCase(() -> new ArraysChase(population))),
        createWorkload(
            "states",
            "Three state components with a system each; 5% of the units change state",
            createColonnadeCase("sparse", () -> new SparseStates(population), TWICE_ARTEMIS),
            createColonnadeCase("table", () -> new TableStates(population), LEVEL_WITH_ARTEMIS),
            createArtemisCase(() -> new ArtemisStates(population)),
            createFleksCase(() -> new FleksStates(population))),
        createWorkload(
            "effects",
            "Four timed effects; 2% of the units gain one, and one effect stops movement",
            createColonnadeCase("sparse", () -> new SparseEffects(population), THREE_TIMES_ARTEMIS),
            createColonnadeCase("table", () -> new TableEffects(population), LEVEL_WITH_ARTEMIS),
            createArtemisCase(() -> new ArtemisEffects(population)),
            createFleksCase(() -> new FleksEffects(population))),
        createWorkload(
            "marker",
            "Add a tag to half of the units and remove it again, outside a scope",
            createColonnadeCase("sparse", () -> new SparseMarker(population), TWICE_ARTEMIS),
            createColonnadeCase("table", () -> new TableMarker(population)),
            createArtemisCase(() -> new ArtemisMarker(population)),
            createFleksCase(() -> new FleksMarker(population))),
        createWorkload(
            "respawn",
            "A per-row system despawns and replaces 1% of the units",
            createColonnadeCase("system", () -> new ColonnadeRespawn(population), TWICE_ARTEMIS),
            createArtemisCase(() -> new ArtemisRespawn(population)),
            createFleksCase(() -> new FleksRespawn(population)),
            createArraysCase(() -> new ArraysRespawn(population))));
  }

  private Workload createLogicWorkload(LogicSize size) {
    return createWorkload(
        "logic" + size.getLineCount(),
        "A system of about " + size.getLineCount() + " lines with branches",
        createLogicCase("system", size, ColonnadeLogic.Api.SYSTEM),
        createLogicCase("forEach", size, ColonnadeLogic.Api.FOR_EACH),
        createLogicCase("for", size, ColonnadeLogic.Api.FOR),
        createArtemisCase(() -> new ArtemisLogic(population, size)),
        createFleksCase(() -> new FleksLogic(population, size)),
        createArraysCase(() -> new ArraysLogic(population, size)));
  }

  private Case createLogicCase(String variant, LogicSize size, ColonnadeLogic.Api api) {
    return createColonnadeCase(
        variant, () -> new ColonnadeLogic(population, size, api), TWICE_ARTEMIS);
  }

  private Workload createWorkload(String name, String operation, Case... cases) {
    int unitCount = population.unitCount();
    String sizeSuffix = unitCount % 1000 == 0 ? "-" + unitCount / 1000 + "k" : "-" + unitCount;
    return Workload.createWorkload(
            name + sizeSuffix + (population.churned() ? "-churned" : ""),
            String.format(
                Locale.ROOT,
                "%s (%,d %s units)",
                operation,
                unitCount,
                population.churned() ? "churned" : "fresh"),
            cases)
        // Branches that first execute after many frames cause recompilation.
        .withWarmupFactor(2);
  }
}
