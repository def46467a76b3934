package dev.colonnade.ecs.tests.model;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Generates seeded random scripts, and shrinks a script that violates a property. */
final class Scripts {
  /** Throws if the script violates the property. Gets its simulations from {@code simulations}. */
  interface Property {
    void verifyScript(List<Operation> script, Supplier<Simulation> simulations);
  }

  private record Failure(List<Operation> script, List<String> log, Throwable cause) {}

  private static final int SCRIPT_LENGTH = 30;
  private static final int MAX_DEPTH = 3;

  private final SplittableRandom random;
  private final List<OperationType> weightedTypes = new ArrayList<>();
  private final List<ComponentKind> kinds = new ArrayList<>(List.of(ComponentKind.PLAIN));

  /** Each script uses a random subset of operations and components, so that they interact often. */
  private Scripts(long seed, Set<OperationType> types) {
    random = new SplittableRandom(seed);
    for (OperationType type : types) {
      if (type == OperationType.SPAWN || random.nextInt(4) > 0) {
        weightedTypes.addAll(Collections.nCopies(type.weight, type));
      }
    }
    for (int remaining = 2 + random.nextInt(12); remaining > 0; remaining--) {
      kinds.add(ComponentKind.ALL.get(random.nextInt(ComponentKind.ALL.size())));
    }
  }

  /** Checks the seeds below {@code scriptCount}, times the system property {@code model.scale}. */
  static void checkProperty(int scriptCount, Set<OperationType> types, Property property) {
    for (int seed = 0; seed < scriptCount * Integer.getInteger("model.scale", 1); seed++) {
      Failure failure =
          findFailure(new Scripts(seed, types).generateOperations(SCRIPT_LENGTH, 0), property);
      if (failure != null) {
        Failure shrunk = shrinkFailure(failure, property);
        throw new AssertionError(
            "Seed %d fails: %s%nShrunk script:%n%s"
                .formatted(seed, shrunk.cause().getMessage(), String.join("\n", shrunk.log())),
            shrunk.cause());
      }
    }
  }

  private List<Operation> generateOperations(int count, int depth) {
    List<Operation> operations = new ArrayList<>();
    for (int index = 0; index < count; index++) {
      OperationType type =
          depth == 0 && index < 3
              ? OperationType.SPAWN
              : weightedTypes.get(random.nextInt(weightedTypes.size()));
      int bodyLength = type.hasBody() && depth < MAX_DEPTH ? 1 + random.nextInt(8 >> depth) : 0;
      int repeatCount = !type.hasBody() && random.nextInt(6) == 0 ? 2 + random.nextInt(5) : 1;
      operations.add(
          new Operation(
              type,
              random.nextLong(),
              repeatCount,
              kinds,
              generateOperations(bodyLength, depth + 1)));
    }
    return operations;
  }

  private static Failure findFailure(List<Operation> script, Property property) {
    List<Simulation> simulations = new ArrayList<>();
    try {
      property.verifyScript(
          script,
          () -> {
            simulations.add(new Simulation());
            return simulations.getLast();
          });
      return null;
    } catch (AssertionError | RuntimeException cause) {
      return new Failure(
          script,
          simulations.stream()
              .flatMap(simulation ->
                  Stream.concat(Stream.of("world = World.create()"), simulation.log.stream()))
              .toList(),
          cause);
    }
  }

  private static Failure shrinkFailure(Failure failure, Property property) {
    for (List<Operation> candidate : listSmallerScripts(failure.script())) {
      Failure smaller = findFailure(candidate, property);
      if (smaller != null) {
        return shrinkFailure(smaller, property);
      }
    }
    return failure;
  }

  /** Lists the scripts with one operation deleted, replaced by its body, or made smaller. */
  private static List<List<Operation>> listSmallerScripts(List<Operation> script) {
    List<List<Operation>> candidates = new ArrayList<>();
    for (int index = script.size() - 1; index >= 0; index--) {
      Operation operation = script.get(index);
      List<List<Operation>> replacements = new ArrayList<>();
      replacements.add(List.of());
      if (!operation.body().isEmpty()) {
        replacements.add(operation.body());
      }
      if (operation.repeatCount() > 1) {
        replacements.add(List.of(operation.withRepeatCount(operation.repeatCount() - 1)));
      }
      listSmallerScripts(operation.body())
          .forEach(body -> replacements.add(List.of(operation.withBody(body))));
      for (List<Operation> replacement : replacements) {
        List<Operation> candidate = new ArrayList<>(script);
        candidate.remove(index);
        candidate.addAll(index, replacement);
        candidates.add(candidate);
      }
    }
    return candidates;
  }
}
