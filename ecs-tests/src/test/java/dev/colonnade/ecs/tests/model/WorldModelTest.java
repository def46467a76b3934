package dev.colonnade.ecs.tests.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/**
 * Runs random scripts against a reference model of the manual. {@link Simulation} compares the real
 * world with the model in every test; the tests add what the model leaves open, such as row order
 * and ids. Run with {@code -Dmodel.scale=100} for a longer search.
 */
class WorldModelTest {
  private static final Set<OperationType> ALL_TYPES = EnumSet.allOf(OperationType.class);

  @Test
  void theWorldMatchesTheModel() {
    Scripts.checkProperty(
        300,
        ALL_TYPES,
        (script, simulations) -> {
          Simulation simulation = simulations.get();
          simulation.runOperations(script);
          simulation.closeWorld();
        });
  }

  @Test
  void matchObserversArePairedAndReportTheEntitiesThatMatchInTheModel() {
    Scripts.checkProperty(
        150,
        ALL_TYPES,
        (script, simulations) -> {
          Simulation simulation = simulations.get();
          List<MatchTracker> trackers = new ArrayList<>();
          for (Operation operation : script) {
            if (trackers.size() < 2 || operation.seed() % 6 == 0) {
              trackers.add(new MatchTracker(simulation, operation, operation.seed() + 1));
            } else if (operation.seed() % 6 == 1) {
              trackers.getFirst().toggleEnabled();
            }
            simulation.runOperations(List.of(operation));
            trackers.forEach(MatchTracker::verifyMatches);
          }
          simulation.closeWorld();
          trackers.forEach(MatchTracker::verifyMatches);
        });
  }

  @Test
  void twoRunsOfAScriptAgreeInIdsRowOrderCallbacksAndChecksums() {
    Scripts.checkProperty(
        30,
        ALL_TYPES,
        (script, simulations) ->
            assertThat(recordTranscript(simulations.get(), script))
                .isEqualTo(recordTranscript(simulations.get(), script)));
  }

  @Test
  void aRestoredWorldRepeatsItsFuture() {
    // A restore does not undo configuration, and the test needs the only snapshot for itself.
    Set<OperationType> configuration =
        EnumSet.of(
            OperationType.OBSERVE,
            OperationType.REQUIRE,
            OperationType.SNAPSHOT,
            OperationType.RESTORE);
    Scripts.checkProperty(
        30,
        ALL_TYPES,
        (script, simulations) -> {
          List<Operation> past = script.subList(0, script.size() / 2);
          List<Operation> future =
              removeTypes(script.subList(past.size(), script.size()), configuration);
          Simulation original = simulations.get();
          original.runOperations(removeTypes(past, EnumSet.of(OperationType.REACT)));
          List<String> expected = recordTranscript(original, future);

          Simulation restored = simulations.get();
          restored.runOperations(removeTypes(past, EnumSet.of(OperationType.REACT)));
          restored.runOperations(createScript(OperationType.SNAPSHOT, List.of()));
          assertThat(recordTranscript(restored, future))
              .as("after the snapshot")
              .isEqualTo(expected);
          // A different future creates other tables and ids, which must leave no trace either.
          for (List<Operation> discarded :
              List.of(List.<Operation>of(), removeTypes(script.reversed(), configuration))) {
            restored.runOperations(createScript(OperationType.RESTORE, List.of()));
            restored.runOperations(discarded);
            restored.runOperations(createScript(OperationType.RESTORE, List.of()));
            assertThat(recordTranscript(restored, future))
                .as("after the restore")
                .isEqualTo(expected);
          }
        });
  }

  @Test
  void aFlushProducesTheSameRowsAsImmediateChanges() {
    Set<OperationType> entityCalls = EnumSet.range(OperationType.SPAWN, OperationType.COPY);
    Scripts.checkProperty(
        100,
        entityCalls,
        (script, simulations) -> {
          List<Operation> setup = script.subList(0, script.size() / 2);
          List<Operation> changes = script.subList(setup.size(), script.size());
          List<List<String>> results = new ArrayList<>();
          for (List<Operation> variant :
              List.of(changes, createScript(OperationType.DEFER, changes))) {
            Simulation simulation = simulations.get();
            // A despawned entity accepts changes until the flush, but rejects immediate ones.
            simulation.drawsDespawnedEntities = false;
            simulation.runOperations(setup);
            simulation.runOperations(variant);
            results.add(simulation.verifier.describeRows());
          }
          assertThat(results.getLast()).isEqualTo(results.getFirst());
        });
  }

  @Test
  void wholeQueryCallsProduceTheSameRowsAsLoopsOfSingleCalls() {
    Set<OperationType> types =
        EnumSet.complementOf(EnumSet.of(OperationType.OBSERVE, OperationType.REACT));
    Scripts.checkProperty(
        50,
        types,
        (script, simulations) -> {
          Simulation bulk = simulations.get();
          Simulation looping = simulations.get();
          looping.expandsBulkCalls = true;
          for (Operation operation : script) {
            bulk.runOperations(List.of(operation));
            looping.runOperations(List.of(operation));
            assertThat(looping.verifier.describeRows()).isEqualTo(bulk.verifier.describeRows());
          }
        });
  }

  /** Runs the script, and returns its log with the rows, ids and checksum after each operation. */
  private static List<String> recordTranscript(Simulation simulation, List<Operation> script) {
    List<String> transcript = new ArrayList<>();
    int logStart = simulation.log.size();
    for (Operation operation : script) {
      simulation.runOperations(List.of(operation));
      transcript.addAll(simulation.verifier.describeRows());
      transcript.add(
          "ids "
              + simulation.model.listLiving().stream().map(entity -> entity.handle.id()).toList());
      transcript.add("checksum " + simulation.world.checksum());
    }
    transcript.addAll(simulation.log.subList(logStart, simulation.log.size()));
    return transcript;
  }

  private static List<Operation> createScript(OperationType type, List<Operation> body) {
    return List.of(new Operation(type, 0, 1, List.of(), body));
  }

  private static List<Operation> removeTypes(List<Operation> script, Set<OperationType> types) {
    return script.stream()
        .filter(operation -> !types.contains(operation.type()))
        .map(operation -> operation.withBody(removeTypes(operation.body(), types)))
        .toList();
  }
}
