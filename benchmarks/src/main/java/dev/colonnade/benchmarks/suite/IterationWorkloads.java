package dev.colonnade.benchmarks.suite;

import static dev.colonnade.benchmarks.suite.Case.createArraysCase;
import static dev.colonnade.benchmarks.suite.Case.createArtemisCase;
import static dev.colonnade.benchmarks.suite.Case.createAshleyCase;
import static dev.colonnade.benchmarks.suite.Case.createColonnadeCase;
import static dev.colonnade.benchmarks.suite.Case.createDominionCase;
import static dev.colonnade.benchmarks.suite.Case.createFleksCase;
import static dev.colonnade.benchmarks.suite.Goal.NEAR_LIMIT;
import static dev.colonnade.benchmarks.suite.Goal.requirePeerSpeedup;
import static dev.colonnade.benchmarks.suite.Goal.requireSpeedup;
import static dev.colonnade.benchmarks.suite.Goal.requireWithinPercent;

import dev.colonnade.benchmarks.arrays.ArraysIterate;
import dev.colonnade.benchmarks.arrays.ArraysParticles;
import dev.colonnade.benchmarks.colonnade.ColonnadeEmbedded;
import dev.colonnade.benchmarks.colonnade.ColonnadeIterate;
import dev.colonnade.benchmarks.colonnade.ColonnadeParticles;
import dev.colonnade.benchmarks.peer.artemis.ArtemisIterate;
import dev.colonnade.benchmarks.peer.artemis.ArtemisParticles;
import dev.colonnade.benchmarks.peer.ashley.AshleyIterate;
import dev.colonnade.benchmarks.peer.ashley.AshleyParticles;
import dev.colonnade.benchmarks.peer.dominion.DominionIterate;
import dev.colonnade.benchmarks.peer.dominion.DominionParticles;
import dev.colonnade.benchmarks.peer.fleks.FleksIterate;
import dev.colonnade.benchmarks.peer.fleks.FleksParticles;
import java.util.List;
import java.util.Locale;

/** Iteration workloads, with and without spawns and despawns. */
final class IterationWorkloads {
  private static final int SMALL_COUNT = 10_000;
  private static final int LARGE_COUNT = 100_000;

  private IterationWorkloads() {}

  static List<Workload> createWorkloads() {
    Goal plainFields = requireWithinPercent(10, "colonnade.system");
    return List.of(
        createIterateWorkload("1k", 1_000, requireSpeedup(10, "artemis")),
        createIterateWorkload("100k", LARGE_COUNT, requireSpeedup(10, "artemis"), NEAR_LIMIT)
            .withCases(
                createIterateCase(
                    "forEachBatch",
                    LARGE_COUNT,
                    1,
                    ColonnadeIterate.Api.FOR_EACH_BATCH,
                    NEAR_LIMIT),
                createIterateCase(
                    "sharedForEach",
                    LARGE_COUNT,
                    1,
                    ColonnadeIterate.Api.SHARED_FOR_EACH,
                    requirePeerSpeedup(2)),
                createIterateCase(
                    "crowdedForEach",
                    LARGE_COUNT,
                    1,
                    ColonnadeIterate.Api.CROWDED_FOR_EACH,
                    requirePeerSpeedup(2)),
                createIterateCase("slot", LARGE_COUNT, 1, ColonnadeIterate.Api.SLOT, plainFields),
                createColonnadeCase(
                    "embedded", () -> new ColonnadeEmbedded(LARGE_COUNT), plainFields)),
        createIterateWorkload("1m", 1_000_000, requireSpeedup(10, "artemis"), NEAR_LIMIT)
            .withHeapMegabytes(1536),
        createFragmentedWorkload(),
        createParticlesWorkload());
  }

  private static Workload createIterateWorkload(String sizeSuffix, int entityCount, Goal... goals) {
    return Workload.createWorkload(
            "iterate-" + sizeSuffix,
            String.format(
                Locale.ROOT,
                "One frame of position += velocity * dt over %,d entities",
                entityCount),
            createIterateCase("system", entityCount, 1, ColonnadeIterate.Api.SYSTEM, goals),
            createIterateCase("batch", entityCount, 1, ColonnadeIterate.Api.BATCH, goals),
            createIterateCase("forEach", entityCount, 1, ColonnadeIterate.Api.FOR_EACH, goals),
            createIterateCase(
                "for", entityCount, 1, ColonnadeIterate.Api.FOR, requireSpeedup(2, "artemis")))
        .withCases(createReferenceCases(entityCount, 1));
  }

  private static Workload createFragmentedWorkload() {
    return Workload.createWorkload(
            "fragmented",
            "The same frame over 10,000 entities that 8 tags spread over 256 tables",
            createIterateCase(
                "system", SMALL_COUNT, 256, ColonnadeIterate.Api.SYSTEM, requirePeerSpeedup(4)),
            createIterateCase(
                "forEach", SMALL_COUNT, 256, ColonnadeIterate.Api.FOR_EACH, requirePeerSpeedup(4)),
            createIterateCase(
                "for", SMALL_COUNT, 256, ColonnadeIterate.Api.FOR, requireSpeedup(2, "artemis")))
        .withCases(createReferenceCases(SMALL_COUNT, 256));
  }

  private static Case createIterateCase(
      String name, int entityCount, int tableCount, ColonnadeIterate.Api api, Goal... goals) {
    return createColonnadeCase(
        name, () -> new ColonnadeIterate(entityCount, tableCount, api), goals);
  }

  private static Case[] createReferenceCases(int entityCount, int tableCount) {
    return new Case[] {
      createArtemisCase(() -> new ArtemisIterate(entityCount, tableCount)),
      createFleksCase(() -> new FleksIterate(entityCount, tableCount)),
      createDominionCase(() -> new DominionIterate(entityCount, tableCount)),
      createAshleyCase(() -> new AshleyIterate(entityCount, tableCount)),
      createArraysCase(() -> new ArraysIterate(entityCount))
    };
  }

  private static Workload createParticlesWorkload() {
    return Workload.createWorkload(
        "particles",
        "One frame of 100,000 entities: move, age, and 1% despawn and are replaced",
        createColonnadeCase(
            "system",
            () -> new ColonnadeParticles(LARGE_COUNT, ColonnadeParticles.Api.SYSTEM),
            requirePeerSpeedup(5)),
        createColonnadeCase(
            "batch",
            () -> new ColonnadeParticles(LARGE_COUNT, ColonnadeParticles.Api.BATCH),
            requirePeerSpeedup(5)),
        createArtemisCase(() -> new ArtemisParticles(LARGE_COUNT)),
        createFleksCase(() -> new FleksParticles(LARGE_COUNT)),
        createDominionCase(() -> new DominionParticles(LARGE_COUNT)),
        createAshleyCase(() -> new AshleyParticles(LARGE_COUNT)),
        createArraysCase(() -> new ArraysParticles(LARGE_COUNT)));
  }
}
