package dev.colonnade.benchmarks.suite;

import static dev.colonnade.benchmarks.suite.Case.createArraysCase;
import static dev.colonnade.benchmarks.suite.Case.createArtemisCase;
import static dev.colonnade.benchmarks.suite.Case.createColonnadeCase;
import static dev.colonnade.benchmarks.suite.Goal.requirePeerSpeedup;

import dev.colonnade.benchmarks.arrays.ArraysNested;
import dev.colonnade.benchmarks.arrays.ArraysWide;
import dev.colonnade.benchmarks.colonnade.ColonnadeAddRemove;
import dev.colonnade.benchmarks.colonnade.ColonnadeEntityFields;
import dev.colonnade.benchmarks.colonnade.ColonnadeIterate;
import dev.colonnade.benchmarks.colonnade.ColonnadeManyTypes;
import dev.colonnade.benchmarks.colonnade.ColonnadeNested;
import dev.colonnade.benchmarks.colonnade.ColonnadeNotInlined;
import dev.colonnade.benchmarks.colonnade.ColonnadeReferenceFields;
import dev.colonnade.benchmarks.colonnade.ColonnadeWide;
import dev.colonnade.benchmarks.colonnade.game.ColonnadeMixed;
import dev.colonnade.benchmarks.peer.artemis.ArtemisAddRemove;
import dev.colonnade.benchmarks.peer.artemis.ArtemisEntityFields;
import dev.colonnade.benchmarks.peer.artemis.ArtemisIterate;
import dev.colonnade.benchmarks.peer.artemis.ArtemisManyTypes;
import dev.colonnade.benchmarks.peer.artemis.ArtemisMixed;
import dev.colonnade.benchmarks.peer.artemis.ArtemisNested;
import dev.colonnade.benchmarks.peer.artemis.ArtemisNotInlined;
import dev.colonnade.benchmarks.peer.artemis.ArtemisReferenceFields;
import dev.colonnade.benchmarks.peer.artemis.ArtemisWide;
import dev.colonnade.benchmarks.workload.Inputs;
import dev.colonnade.benchmarks.workload.Scenario;
import java.util.List;
import java.util.function.Supplier;

/** Irregular data layouts and access patterns, and a complete game frame, compared with Artemis. */
final class DataLayoutWorkloads {
  private static final int SMALL_COUNT = 10_000;
  private static final int LARGE_COUNT = 100_000;

  private DataLayoutWorkloads() {}

  static List<Workload> createWorkloads() {
    return List.of(
        Workload.createWorkload(
            "wide",
            "Update a component of 12 mixed fields on 100,000 entities",
            createColonnadeCase(
                "system", () -> new ColonnadeWide(LARGE_COUNT), requirePeerSpeedup(2)),
            createArtemisCase(() -> new ArtemisWide(LARGE_COUNT)),
            createArraysCase(() -> new ArraysWide(LARGE_COUNT))),
        createArtemisComparison(
                "entityFields",
                "Read the position of a shuffled target for each of 100,000 entities",
                "system",
                () -> new ColonnadeEntityFields(LARGE_COUNT, ColonnadeEntityFields.Api.ENTITY),
                () -> new ArtemisEntityFields(LARGE_COUNT))
            .withCases(
                createColonnadeCase(
                    "byId",
                    () -> new ColonnadeEntityFields(LARGE_COUNT, ColonnadeEntityFields.Api.ID),
                    requirePeerSpeedup(2))),
        createArtemisComparison(
            "referenceFields",
            "Read a string field of 100,000 entities",
            "system",
            () -> new ColonnadeReferenceFields(LARGE_COUNT),
            () -> new ArtemisReferenceFields(LARGE_COUNT)),
        createArtemisComparison(
            "tables-2000",
            "One frame of movement over 20,000 entities in 2,000 tables",
            "system",
            () -> new ColonnadeIterate(20_000, 2_000, ColonnadeIterate.Api.SYSTEM),
            () -> new ArtemisIterate(20_000, 2_000)),
        createArtemisComparison(
            "types-500",
            "Add one of 500 tags to each of 10,000 entities, then remove it",
            "immediate",
            () -> new ColonnadeManyTypes(SMALL_COUNT, 500),
            () -> new ArtemisManyTypes(SMALL_COUNT, 500)),
        createArtemisComparison(
            "shuffled",
            "Add and remove a component on 10,000 entities in shuffled order",
            "queued",
            () ->
                new ColonnadeAddRemove(
                    Inputs.createShuffledIndexes(SMALL_COUNT), 1, ColonnadeAddRemove.Api.QUEUED),
            () -> new ArtemisAddRemove(Inputs.createShuffledIndexes(SMALL_COUNT), 1)),
        createArtemisComparison(
            "alternating",
            "Add and remove a component on 10,000 entities that alternate between 4 tables",
            "queued",
            () ->
                new ColonnadeAddRemove(
                    Inputs.createAscendingIndexes(SMALL_COUNT), 4, ColonnadeAddRemove.Api.QUEUED),
            () -> new ArtemisAddRemove(Inputs.createAscendingIndexes(SMALL_COUNT), 4)),
        createArtemisComparison(
            "notInlined",
            "One frame of a system that is not inlined and takes its entity, over 100,000",
            "system",
            () -> new ColonnadeNotInlined(LARGE_COUNT),
            () -> new ArtemisNotInlined(LARGE_COUNT)),
        createArtemisComparison(
                "nested",
                "For each of 100 entities, loop over 1,000 others",
                "for",
                () -> new ColonnadeNested(100, 1_000),
                () -> new ArtemisNested(100, 1_000))
            .withCases(createArraysCase(() -> new ArraysNested(100, 1_000))),
        createArtemisComparison(
                "mixed",
                "One frame of 30 systems over 10,000 units, 10,000 props and 5,000 bullets",
                "system",
                () -> new ColonnadeMixed(SMALL_COUNT, SMALL_COUNT),
                () -> new ArtemisMixed(SMALL_COUNT, SMALL_COUNT))
            .withWarmupFactor(3));
  }

  private static Workload createArtemisComparison(
      String name,
      String operation,
      String caseName,
      Supplier<Scenario> colonnadeFactory,
      Supplier<Scenario> artemisFactory) {
    return Workload.createWorkload(
        name,
        operation,
        createColonnadeCase(caseName, colonnadeFactory, requirePeerSpeedup(2)),
        createArtemisCase(artemisFactory));
  }
}
