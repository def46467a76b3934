package dev.colonnade.benchmarks.suite;

import static dev.colonnade.benchmarks.suite.Case.createArraysCase;
import static dev.colonnade.benchmarks.suite.Case.createArtemisCase;
import static dev.colonnade.benchmarks.suite.Case.createAshleyCase;
import static dev.colonnade.benchmarks.suite.Case.createColonnadeCase;
import static dev.colonnade.benchmarks.suite.Case.createDominionCase;
import static dev.colonnade.benchmarks.suite.Case.createFleksCase;
import static dev.colonnade.benchmarks.suite.Goal.requirePeerSpeedup;
import static dev.colonnade.benchmarks.suite.Goal.requireSpeedup;

import dev.colonnade.benchmarks.arrays.ArraysAddRemove;
import dev.colonnade.benchmarks.arrays.ArraysRandom;
import dev.colonnade.benchmarks.arrays.ArraysSpawnDespawn;
import dev.colonnade.benchmarks.colonnade.ColonnadeAddRemove;
import dev.colonnade.benchmarks.colonnade.ColonnadeRandom;
import dev.colonnade.benchmarks.colonnade.ColonnadeRandomWrite;
import dev.colonnade.benchmarks.colonnade.ColonnadeSpawnDespawn;
import dev.colonnade.benchmarks.peer.artemis.ArtemisAddRemove;
import dev.colonnade.benchmarks.peer.artemis.ArtemisRandom;
import dev.colonnade.benchmarks.peer.artemis.ArtemisRandomWrite;
import dev.colonnade.benchmarks.peer.artemis.ArtemisSpawnDespawn;
import dev.colonnade.benchmarks.peer.ashley.AshleyAddRemove;
import dev.colonnade.benchmarks.peer.ashley.AshleyRandom;
import dev.colonnade.benchmarks.peer.ashley.AshleySpawnDespawn;
import dev.colonnade.benchmarks.peer.dominion.DominionAddRemove;
import dev.colonnade.benchmarks.peer.dominion.DominionRandom;
import dev.colonnade.benchmarks.peer.dominion.DominionSpawnDespawn;
import dev.colonnade.benchmarks.peer.fleks.FleksAddRemove;
import dev.colonnade.benchmarks.peer.fleks.FleksRandom;
import dev.colonnade.benchmarks.peer.fleks.FleksSpawnDespawn;
import dev.colonnade.benchmarks.workload.Inputs;
import java.util.List;
import java.util.Locale;

/** Changing, reading and writing one entity at a time. */
final class EntityWorkloads {
  private static final int MEDIUM_COUNT = 10_000;
  private static final int LARGE_COUNT = 100_000;

  private EntityWorkloads() {}

  static List<Workload> createWorkloads() {
    return List.of(
        createSpawnDespawnWorkload("", MEDIUM_COUNT)
            .withCases(
                createSpawnDespawnCase("queued", MEDIUM_COUNT, ColonnadeSpawnDespawn.Api.QUEUED, 2),
                createSpawnDespawnCase(
                    "bundleValue", MEDIUM_COUNT, ColonnadeSpawnDespawn.Api.BUNDLE_VALUE, 2),
                createAshleyCase(() -> new AshleySpawnDespawn(MEDIUM_COUNT)),
                createArraysCase(() -> new ArraysSpawnDespawn(MEDIUM_COUNT))),
        createSpawnDespawnWorkload("-100", 100),
        createSpawnDespawnWorkload("-200k", 200_000),
        createAddRemoveWorkload("", MEDIUM_COUNT)
            .withCases(
                createAddRemoveCase("forEach", MEDIUM_COUNT, ColonnadeAddRemove.Api.FOR_EACH, 2),
                createAddRemoveCase("lookup", MEDIUM_COUNT, ColonnadeAddRemove.Api.LOOKUP, 1),
                createAddRemoveCase(
                    "queuedSetAll", MEDIUM_COUNT, ColonnadeAddRemove.Api.QUEUED_WHOLE_TABLE, 10),
                createDominionCase(() -> new DominionAddRemove(MEDIUM_COUNT)),
                createAshleyCase(() -> new AshleyAddRemove(MEDIUM_COUNT)),
                createArraysCase(() -> new ArraysAddRemove(MEDIUM_COUNT))),
        createAddRemoveWorkload("-100", 100),
        createAddRemoveWorkload("-200k", 200_000),
        createRandomReadWorkload("", LARGE_COUNT)
            .withCases(
                createRandomReadCase("boundView", LARGE_COUNT, ColonnadeRandom.Api.BOUND_VIEW),
                createDominionCase(() -> new DominionRandom(LARGE_COUNT)),
                createAshleyCase(() -> new AshleyRandom(LARGE_COUNT)),
                createArraysCase(() -> new ArraysRandom(LARGE_COUNT))),
        createRandomReadWorkload("-1k", 1_000),
        createRandomReadWorkload("-1m", 1_000_000).withHeapMegabytes(1024),
        Workload.createWorkload(
            "randomWrite",
            formatOperation("Write the position of N entities in shuffled order", LARGE_COUNT),
            createRandomWriteCase(
                "lookup", ColonnadeRandomWrite.Api.LOOKUP, requireSpeedup(1, "artemis")),
            createRandomWriteCase("set", ColonnadeRandomWrite.Api.SET),
            createRandomWriteCase("boundRef", ColonnadeRandomWrite.Api.BOUND_REF),
            createRandomWriteCase("field", ColonnadeRandomWrite.Api.FIELD),
            createArtemisCase(() -> new ArtemisRandomWrite(LARGE_COUNT))));
  }

  private static Workload createSpawnDespawnWorkload(String sizeSuffix, int entityCount) {
    return Workload.createWorkload(
        "spawnDespawn" + sizeSuffix,
        formatOperation("Spawn N entities with three components, then despawn them", entityCount),
        createSpawnDespawnCase("spawn", entityCount, ColonnadeSpawnDespawn.Api.SPAWN, 2),
        createSpawnDespawnCase("spawnMany", entityCount, ColonnadeSpawnDespawn.Api.SPAWN_MANY, 10),
        createArtemisCase(() -> new ArtemisSpawnDespawn(entityCount)),
        createFleksCase(() -> new FleksSpawnDespawn(entityCount)),
        createDominionCase(() -> new DominionSpawnDespawn(entityCount)));
  }

  private static Case createSpawnDespawnCase(
      String name, int entityCount, ColonnadeSpawnDespawn.Api api, int speedup) {
    return createColonnadeCase(
        name, () -> new ColonnadeSpawnDespawn(entityCount, api), requirePeerSpeedup(speedup));
  }

  private static Workload createAddRemoveWorkload(String sizeSuffix, int entityCount) {
    return Workload.createWorkload(
        "addRemove" + sizeSuffix,
        formatOperation(
            "Add a component to each of N entities, then remove it from each", entityCount),
        createAddRemoveCase("system", entityCount, ColonnadeAddRemove.Api.SYSTEM, 2),
        createAddRemoveCase("immediate", entityCount, ColonnadeAddRemove.Api.IMMEDIATE, 1),
        createAddRemoveCase("wholeTable", entityCount, ColonnadeAddRemove.Api.WHOLE_TABLE, 10),
        createArtemisCase(
            () -> new ArtemisAddRemove(Inputs.createAscendingIndexes(entityCount), 1)),
        createFleksCase(() -> new FleksAddRemove(entityCount)));
  }

  private static Case createAddRemoveCase(
      String name, int entityCount, ColonnadeAddRemove.Api api, int speedup) {
    return createColonnadeCase(
        name,
        () -> new ColonnadeAddRemove(Inputs.createAscendingIndexes(entityCount), 1, api),
        requirePeerSpeedup(speedup));
  }

  private static Workload createRandomReadWorkload(String sizeSuffix, int entityCount) {
    return Workload.createWorkload(
        "random" + sizeSuffix,
        formatOperation("Read the position of N entities in shuffled order", entityCount),
        createRandomReadCase(
            "lookup", entityCount, ColonnadeRandom.Api.LOOKUP, requireSpeedup(1, "artemis")),
        createRandomReadCase(
            "get", entityCount, ColonnadeRandom.Api.GET, requireSpeedup(1, "fleks")),
        createArtemisCase(() -> new ArtemisRandom(entityCount)),
        createFleksCase(() -> new FleksRandom(entityCount)));
  }

  private static Case createRandomReadCase(
      String name, int entityCount, ColonnadeRandom.Api api, Goal... goals) {
    return createColonnadeCase(name, () -> new ColonnadeRandom(entityCount, api), goals);
  }

  private static Case createRandomWriteCase(
      String name, ColonnadeRandomWrite.Api api, Goal... goals) {
    return createColonnadeCase(name, () -> new ColonnadeRandomWrite(LARGE_COUNT, api), goals);
  }

  private static String formatOperation(String operation, int entityCount) {
    return operation.replace("N", String.format(Locale.ROOT, "%,d", entityCount));
  }
}
