package dev.colonnade.benchmarks.suite;

import static dev.colonnade.benchmarks.suite.Case.createArtemisCase;
import static dev.colonnade.benchmarks.suite.Case.createColonnadeCase;
import static dev.colonnade.benchmarks.suite.Goal.requirePeerSpeedup;

import dev.colonnade.benchmarks.colonnade.feature.ColonnadeIndex;
import dev.colonnade.benchmarks.colonnade.feature.ColonnadeLinks;
import dev.colonnade.benchmarks.peer.artemis.feature.ArtemisIndex;
import dev.colonnade.benchmarks.peer.artemis.feature.ArtemisLinks;
import dev.colonnade.benchmarks.workload.IndexKeys;
import java.util.List;

/**
 * Many-to-many relations and indexed fields, compared with collections maintained beside Artemis.
 */
final class IndexWorkloads {
  private static final int ENTITY_COUNT = 100_000;

  private IndexWorkloads() {}

  static List<Workload> createWorkloads() {
    return List.of(
        Workload.createWorkload(
            "links",
            "Add, visit and remove 100,000 many-to-many links; visit the sources of 1,000 targets",
            createColonnadeCase("multiple", ColonnadeLinks::new, requirePeerSpeedup(2)),
            createArtemisCase(ArtemisLinks::new)),
        createIndexWorkload("int", IndexKeys.KeyType.INT, 2),
        createIndexWorkload("string", IndexKeys.KeyType.STRING, 1));
  }

  private static Workload createIndexWorkload(
      String typeName, IndexKeys.KeyType keyType, int speedup) {
    return Workload.createWorkload(
        "index-" + typeName,
        "Change 10% of 100,000 " + typeName + " keys, then look up each key",
        createColonnadeCase(
            "lookup", () -> new ColonnadeIndex(ENTITY_COUNT, keyType), requirePeerSpeedup(speedup)),
        createArtemisCase(() -> new ArtemisIndex(ENTITY_COUNT, keyType)));
  }
}
