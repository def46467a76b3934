package dev.colonnade.benchmarks.suite;

import static dev.colonnade.benchmarks.suite.Case.createArraysCase;
import static dev.colonnade.benchmarks.suite.Case.createArtemisCase;
import static dev.colonnade.benchmarks.suite.Case.createAshleyCase;
import static dev.colonnade.benchmarks.suite.Case.createColonnadeCase;
import static dev.colonnade.benchmarks.suite.Case.createDominionCase;
import static dev.colonnade.benchmarks.suite.Case.createFleksCase;
import static dev.colonnade.benchmarks.suite.Goal.requirePeerSpeedup;
import static dev.colonnade.benchmarks.suite.Goal.requireSpeedup;
import static dev.colonnade.benchmarks.suite.Goal.requireWithinPercent;

import dev.colonnade.benchmarks.arrays.ArrayListEvents;
import dev.colonnade.benchmarks.arrays.ArraysChanged;
import dev.colonnade.benchmarks.arrays.ArraysEvents;
import dev.colonnade.benchmarks.arrays.ArraysHierarchy;
import dev.colonnade.benchmarks.arrays.ArraysParallel;
import dev.colonnade.benchmarks.arrays.ArraysRollback;
import dev.colonnade.benchmarks.arrays.ArraysSorted;
import dev.colonnade.benchmarks.colonnade.ColonnadeAddRemove;
import dev.colonnade.benchmarks.colonnade.ColonnadeChanged;
import dev.colonnade.benchmarks.colonnade.ColonnadeDirtyFlag;
import dev.colonnade.benchmarks.colonnade.ColonnadeEvents;
import dev.colonnade.benchmarks.colonnade.ColonnadeHierarchy;
import dev.colonnade.benchmarks.colonnade.ColonnadeManySystems;
import dev.colonnade.benchmarks.colonnade.ColonnadeParallel;
import dev.colonnade.benchmarks.colonnade.ColonnadePrefabs;
import dev.colonnade.benchmarks.colonnade.ColonnadeRollback;
import dev.colonnade.benchmarks.colonnade.ColonnadeSorted;
import dev.colonnade.benchmarks.colonnade.feature.ColonnadeBufferedEvents;
import dev.colonnade.benchmarks.colonnade.feature.SparseMatch;
import dev.colonnade.benchmarks.peer.artemis.ArtemisAddRemove;
import dev.colonnade.benchmarks.peer.artemis.ArtemisChanged;
import dev.colonnade.benchmarks.peer.artemis.ArtemisHierarchy;
import dev.colonnade.benchmarks.peer.artemis.ArtemisManySystems;
import dev.colonnade.benchmarks.peer.artemis.ArtemisParallel;
import dev.colonnade.benchmarks.peer.artemis.ArtemisPrefabs;
import dev.colonnade.benchmarks.peer.artemis.ArtemisSorted;
import dev.colonnade.benchmarks.peer.ashley.AshleyChanged;
import dev.colonnade.benchmarks.peer.ashley.AshleyHierarchy;
import dev.colonnade.benchmarks.peer.ashley.AshleyManySystems;
import dev.colonnade.benchmarks.peer.ashley.AshleyParallel;
import dev.colonnade.benchmarks.peer.ashley.AshleySorted;
import dev.colonnade.benchmarks.peer.dominion.DominionChanged;
import dev.colonnade.benchmarks.peer.dominion.DominionHierarchy;
import dev.colonnade.benchmarks.peer.dominion.DominionManySystems;
import dev.colonnade.benchmarks.peer.dominion.DominionParallel;
import dev.colonnade.benchmarks.peer.dominion.DominionSorted;
import dev.colonnade.benchmarks.peer.fleks.FleksChanged;
import dev.colonnade.benchmarks.peer.fleks.FleksHierarchy;
import dev.colonnade.benchmarks.peer.fleks.FleksManySystems;
import dev.colonnade.benchmarks.peer.fleks.FleksParallel;
import dev.colonnade.benchmarks.peer.fleks.FleksSorted;
import dev.colonnade.benchmarks.workload.Inputs;
import java.util.List;

/** Change detection, relations, sorting, snapshots, callbacks, prefabs and the scheduler. */
final class FeatureWorkloads {
  private static final int SMALL_COUNT = 10_000;
  private static final int LARGE_COUNT = 100_000;

  private FeatureWorkloads() {}

  static List<Workload> createWorkloads() {
    return List.of(
        Workload.createWorkload(
            "changed",
            "Write 100 of 100,000 rows, then visit those",
            createColonnadeCase(
                "changed",
                () -> new ColonnadeChanged(LARGE_COUNT),
                requireSpeedup(10, "colonnade.dirtyFlag")),
            createColonnadeCase("dirtyFlag", () -> new ColonnadeDirtyFlag(LARGE_COUNT)),
            createArtemisCase(() -> new ArtemisChanged(LARGE_COUNT)),
            createFleksCase(() -> new FleksChanged(LARGE_COUNT)),
            createDominionCase(() -> new DominionChanged(LARGE_COUNT)),
            createAshleyCase(() -> new AshleyChanged(LARGE_COUNT)),
            createArraysCase(() -> new ArraysChanged(LARGE_COUNT))),
        Workload.createWorkload(
            "hierarchy",
            "Propagate positions through 100,000 entities in trees of depth 10",
            createColonnadeCase(
                "system", () -> new ColonnadeHierarchy(LARGE_COUNT), requireSpeedup(2, "artemis")),
            createColonnadeCase(
                "withSpawns",
                () -> new ColonnadeHierarchy(LARGE_COUNT).addSpawningSystem(),
                requireSpeedup(2, "artemis")),
            createArtemisCase(() -> new ArtemisHierarchy(LARGE_COUNT)),
            createFleksCase(() -> new FleksHierarchy(LARGE_COUNT)),
            createDominionCase(() -> new DominionHierarchy(LARGE_COUNT)),
            createAshleyCase(() -> new AshleyHierarchy(LARGE_COUNT)),
            createArraysCase(() -> new ArraysHierarchy(LARGE_COUNT))),
        Workload.createWorkload(
            "sorted",
            "Visit 10,000 sprites by depth, 1% having moved",
            createColonnadeCase(
                "sortedBy", () -> new ColonnadeSorted(SMALL_COUNT), requireSpeedup(2, "ashley")),
            createArtemisCase(() -> new ArtemisSorted(SMALL_COUNT)),
            createFleksCase(() -> new FleksSorted(SMALL_COUNT)),
            createDominionCase(() -> new DominionSorted(SMALL_COUNT)),
            createAshleyCase(() -> new AshleySorted(SMALL_COUNT)),
            createArraysCase(() -> new ArraysSorted(SMALL_COUNT))),
        Workload.createWorkload(
            "rollback",
            "Snapshot, then restore, 100,000 entities",
            createColonnadeCase(
                "snapshot",
                () -> new ColonnadeRollback(LARGE_COUNT),
                requireWithinPercent(100, "arrays")),
            createArraysCase(() -> new ArraysRollback(LARGE_COUNT))),
        Workload.createWorkload(
            "parallel",
            "One frame of a compute-heavy system over 100,000 entities",
            createColonnadeCase(
                "twoThreads",
                () -> new ColonnadeParallel(LARGE_COUNT, 2),
                requireSpeedup(1.8, "colonnade.oneThread")),
            createColonnadeCase("oneThread", () -> new ColonnadeParallel(LARGE_COUNT, 1)),
            createArtemisCase(() -> new ArtemisParallel(LARGE_COUNT)),
            createFleksCase(() -> new FleksParallel(LARGE_COUNT)),
            createDominionCase(() -> new DominionParallel(LARGE_COUNT)),
            createAshleyCase(() -> new AshleyParallel(LARGE_COUNT)),
            createArraysCase(() -> new ArraysParallel(LARGE_COUNT))),
        Workload.createWorkload(
            "observers",
            "Add and remove a component on 10,000 entities, with a callback for each change",
            createColonnadeCase(
                "system",
                () ->
                    new ColonnadeAddRemove(
                            Inputs.createAscendingIndexes(SMALL_COUNT),
                            1,
                            ColonnadeAddRemove.Api.SYSTEM)
                        .addObservers(),
                requirePeerSpeedup(2)),
            createArtemisCase(() ->
                new ArtemisAddRemove(Inputs.createAscendingIndexes(SMALL_COUNT), 1)
                    .addObservers())),
        Workload.createWorkload(
            "match",
            "10,000 entities start and stop matching an observer",
            createColonnadeCase(
                "sparse", () -> new SparseMatch(SMALL_COUNT), requirePeerSpeedup(2)),
            createColonnadeCase(
                "table",
                () ->
                    new ColonnadeAddRemove(
                            Inputs.createAscendingIndexes(SMALL_COUNT),
                            1,
                            ColonnadeAddRemove.Api.SYSTEM)
                        .addMatchObservers(),
                requirePeerSpeedup(2)),
            createArtemisCase(() ->
                new ArtemisAddRemove(Inputs.createAscendingIndexes(SMALL_COUNT), 1)
                    .addObservers())),
        Workload.createWorkload(
            "bufferedEvents",
            "Write 10,000 events, and read them from three systems",
            createColonnadeCase(
                "system",
                () -> new ColonnadeBufferedEvents(SMALL_COUNT),
                requireWithinPercent(50, "arrayList")),
            new Case("arrayList", Role.LIMIT, () -> new ArrayListEvents(SMALL_COUNT), List.of())),
        Workload.createWorkload(
            "events",
            "Emit an event to each of 10,000 entities",
            createColonnadeCase("emit", () -> new ColonnadeEvents(SMALL_COUNT)),
            createArraysCase(() -> new ArraysEvents(SMALL_COUNT))),
        Workload.createWorkload(
            "prefabs",
            "Spawn 2,500 ships with three children each, then despawn them",
            createColonnadeCase("spawn", () -> new ColonnadePrefabs(2_500), requirePeerSpeedup(2)),
            createArtemisCase(() -> new ArtemisPrefabs(2_500))),
        Workload.createWorkload(
                "systems-200",
                "One frame of 200 systems over one entity",
                createColonnadeCase(
                    "system", () -> new ColonnadeManySystems(200), requirePeerSpeedup(1)),
                createArtemisCase(() -> new ArtemisManySystems(200)),
                createFleksCase(() -> new FleksManySystems(200)),
                createDominionCase(() -> new DominionManySystems(200)),
                createAshleyCase(() -> new AshleyManySystems(200)))
            .withWarmupFactor(8));
  }
}
