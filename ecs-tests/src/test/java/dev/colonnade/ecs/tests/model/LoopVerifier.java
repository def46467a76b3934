package dev.colonnade.ecs.tests.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Verifies one loop, in whatever row order the real query chooses, and runs the loop's body. */
final class LoopVerifier {
  private static final int ROWS_WITH_BODY = 3;

  private final Arguments arguments;
  private final QueryBinding<?> binding;
  private final Map<ModelEntity, Match> matchesAtStart = new LinkedHashMap<>();
  private final List<ModelEntity> visited = new ArrayList<>();
  List<Operation> body;
  boolean writesEveryRow;
  boolean isParentFirst;

  /** The number of rows after which the loop ends with {@code break}. */
  int rowLimit = Integer.MAX_VALUE;

  LoopVerifier(Arguments arguments, QueryBinding<?> binding) {
    this.arguments = arguments;
    this.binding = binding;
    this.body = arguments.body;
    this.isParentFirst = binding.joinSource == ComponentKind.CHILD_OF;
  }

  void beginLoop() {
    arguments.model.entities.forEach(
        entity -> matchesAtStart.put(entity, binding.matchEntity(entity)));
    if (binding.seenBy != null) {
      binding.isBaselineInUse = true;
      matchesAtStart.forEach((entity, match) -> {
        if (match == Match.YES) {
          getReaders(entity).add(binding.name);
        }
      });
    }
    ApiCall call = arguments.simulation.getInnermostCall();
    call.afterBody = () -> endLoop(!isAtRowLimit() && call.firstException == null);
  }

  void visitRow(QueryBinding.Row row) {
    Simulation simulation = arguments.simulation;
    ModelEntity entity = simulation.verifier.resolveHandle(row.entity());
    simulation.runNested(
        simulation.context.withSubject(entity),
        () -> {
          simulation.addLogLine("// row " + entity);
          assertThat(visited).as("visited rows").doesNotContain(entity);
          assertThat(entity.isAlive() && matchThroughout(entity) != Match.NO)
              .as("%s matches", entity)
              .isTrue();
          visited.add(entity);
          ComponentInstance term = entity.flushed.findInstance(binding.termKind);
          simulation.verifier.verifyValue(
              term == null ? null : term.value, row.term().get(), entity);
          if (binding.joinSource != null && matchThroughout(entity) == Match.YES) {
            ModelEntity target = entity.flushed.findTarget(binding.joinSource);
            simulation.verifier.verifyValue(
                target.flushed.findInstance(binding.joinedKind).value, row.joined().get(), target);
          }
          if (visited.size() <= ROWS_WITH_BODY) {
            simulation.runOperations(body);
          }
          if (term != null && mayWriteCursor() && (writesEveryRow || arguments.drawOneIn(2))) {
            writeCursor(row, term);
          }
        });
  }

  boolean isAtRowLimit() {
    return visited.size() >= rowLimit;
  }

  /** The manual does not say whether a change loop that ends early sees its own writes again. */
  private boolean mayWriteCursor() {
    return binding.seenBy == null
        || (rowLimit == Integer.MAX_VALUE
            && body.stream().noneMatch(operation -> operation.type() == OperationType.THROW));
  }

  /** A loop's own cursor writes are a change for every reader except that loop. */
  private void writeCursor(QueryBinding.Row row, ComponentInstance term) {
    int number = arguments.drawNumber();
    arguments.simulation.addLogLine("row.term().value(" + number + ")");
    row.termWriter().accept(number);
    boolean wasSeen = term.writeSeenBy.contains(binding.name);
    term.writeNumber(number);
    if (wasSeen) {
      term.writeSeenBy.add(binding.name);
    }
  }

  /** A row that starts or stops matching during the loop is optional. */
  private Match matchThroughout(ModelEntity entity) {
    Match atStart = matchesAtStart.getOrDefault(entity, Match.NO);
    return binding.seenBy != null && atStart == Match.YES && entity.isAlive()
        ? atStart
        : atStart.combineWith(binding.matchEntity(entity));
  }

  private void endLoop(boolean isComplete) {
    binding.isBaselineInUse = false;
    matchesAtStart.forEach((entity, atStart) -> {
      if (isComplete && matchThroughout(entity) == Match.YES) {
        assertThat(visited).as("visited rows").contains(entity);
      }
      if (!isComplete && binding.seenBy != null && atStart == Match.YES) {
        getReaders(entity).remove(binding.name);
      }
    });
    if (isParentFirst
        && visited.stream().allMatch(entity -> matchThroughout(entity) == Match.YES)) {
      for (ModelEntity child : visited) {
        assertThat(visited.indexOf(child.flushed.findTarget(ComponentKind.CHILD_OF)))
            .as("index of the parent of %s", child)
            .isLessThan(visited.indexOf(child));
      }
    }
  }

  private Set<String> getReaders(ModelEntity entity) {
    return binding.seenBy.apply(entity.flushed.findInstance(binding.termKind));
  }
}
