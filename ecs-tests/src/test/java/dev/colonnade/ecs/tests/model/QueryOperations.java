package dev.colonnade.ecs.tests.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.RemoveCause;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.tests.model.ModelWorld.Change;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;

/** Operations on a query: loops, inspection and whole-query changes. */
final class QueryOperations {
  private enum LoopStyle {
    FOR_EACH,
    FOR_LOOP,
    SORTED,
    BATCHES,
    SYSTEM
  }

  private QueryOperations() {}

  static void runLoop(Arguments arguments) {
    boolean isSystem = !arguments.simulation.isInScope() && arguments.drawOneIn(4);
    runLoop(arguments, drawQuery(arguments, isSystem));
  }

  private static <R> void runLoop(Arguments arguments, QueryBinding<R> binding) {
    LoopStyle style =
        binding.system != null
            ? LoopStyle.SYSTEM
            : arguments.drawElement(
                List.of(
                    LoopStyle.FOR_EACH,
                    LoopStyle.FOR_LOOP,
                    binding.batchLoop == null ? LoopStyle.SORTED : LoopStyle.BATCHES));
    LoopVerifier loop = new LoopVerifier(arguments, binding);
    Consumer<R> visitor = row -> loop.visitRow(binding.rowAdapter.apply(row));
    // Taking a writable array marks the whole table as changed, so the loop must write every row.
    loop.writesEveryRow = style == LoopStyle.BATCHES && binding.termKind == ComponentKind.TRACKED;
    if (loop.writesEveryRow || (style == LoopStyle.FOR_LOOP && !arguments.simulation.isInScope())) {
      loop.body = List.of();
    }
    if (style == LoopStyle.FOR_LOOP && arguments.drawOneIn(3)) {
      loop.rowLimit = 1 + arguments.drawInt(3);
    }
    loop.isParentFirst &= style != LoopStyle.SORTED;
    arguments.performCall(
        "loop over " + binding.name + " with " + style,
        loop::beginLoop,
        () -> {
          switch (style) {
            case FOR_EACH -> binding.query.forEach(visitor);
            case SORTED ->
                binding
                    .query
                    .sortedByLong(row -> -binding.rowAdapter.apply(row).entity().id())
                    .forEach(visitor);
            case BATCHES -> binding.batchLoop.accept(loop::visitRow);
            case SYSTEM -> runSystem(arguments.world, binding, loop);
            case FOR_LOOP -> {
              for (R row : binding.query) {
                visitor.accept(row);
                if (loop.isAtRowLimit()) {
                  arguments.simulation.addLogLine("break");
                  break;
                }
              }
            }
          }
        });
  }

  private static void runSystem(World world, QueryBinding<?> binding, LoopVerifier loop) {
    binding.systemBody = loop::visitRow;
    binding.system.enable();
    try {
      world.update(0);
    } finally {
      binding.system.disable();
    }
  }

  static void inspectQuery(Arguments arguments) {
    inspectQuery(arguments, drawSpecifiedQuery(arguments));
  }

  private static <R> void inspectQuery(Arguments arguments, QueryBinding<R> binding) {
    List<Entity> matches =
        binding.listMatches(arguments.model).stream().map(entity -> entity.handle).toList();
    arguments.performCall(
        "inspect " + binding.name,
        () -> {
          if (matches.size() != 1) {
            throw new Rejection(IllegalStateException.class, "exactly one");
          }
        },
        () -> {
          assertThat(binding.query.isEmpty()).as("isEmpty()").isEqualTo(matches.isEmpty());
          assertThat(
                  arguments.model.entities.stream()
                      .map(entity -> entity.handle)
                      .filter(binding.query::contains))
              .as("contains()")
              .isEqualTo(matches);
          R first = binding.query.first();
          assertThat(
                  first == null
                      ? matches.isEmpty()
                      : matches.contains(binding.rowAdapter.apply(first).entity()))
              .as("first()")
              .isTrue();
          binding.query.single();
        });
  }

  static void setAll(Arguments arguments) {
    QueryBinding<?> binding = drawSpecifiedQuery(arguments);
    List<Value> values = arguments.drawDistinctValues(_ -> true);
    Record[] records = arguments.toRecordsOrBundle(values);
    List<ModelEntity> matches = binding.listMatches(arguments.model);
    // The manual does not say whether the values are validated when no row matches.
    SkippedOperation.skipIf(matches.isEmpty());
    changeAll(
        arguments,
        binding,
        "setAll(" + values + ")",
        () -> {
          arguments.model.changeEntities(matches, new Change(values, List.of()), true);
          arguments.simulation.getInnermostCall().hasSpecifiedState = false;
        },
        () -> binding.query.setAll(records),
        entity -> entity.set(records));
  }

  static void removeAll(Arguments arguments) {
    QueryBinding<?> binding = drawSpecifiedQuery(arguments);
    List<ComponentKind> kinds = arguments.drawKinds(_ -> true);
    Class<?>[] classes = ComponentKind.toClasses(kinds);
    changeAll(
        arguments,
        binding,
        "removeAll(" + kinds + ")",
        () ->
            binding
                .listMatches(arguments.model)
                .forEach(entity ->
                    arguments.model.removeComponents(
                        entity, instance -> kinds.contains(instance.kind))),
        () -> binding.query.removeAll(classes),
        entity -> entity.remove(classes));
  }

  static void despawnAll(Arguments arguments) {
    QueryBinding<?> binding = drawSpecifiedQuery(arguments);
    changeAll(
        arguments,
        binding,
        "despawnAll()",
        () ->
            arguments.model.despawnEntities(
                binding.listMatches(arguments.model), RemoveCause.DESPAWNED),
        binding.query::despawnAll,
        Entity::despawn);
  }

  /** A loop is no substitute for a rejected call, or where it would advance a change baseline. */
  private static <R> void changeAll(
      Arguments arguments,
      QueryBinding<R> binding,
      String description,
      Runnable modelCall,
      Runnable bulkCall,
      Consumer<Entity> singleCall) {
    AtomicBoolean isAccepted = new AtomicBoolean();
    arguments.performCall(
        binding.name + "." + description,
        () -> {
          modelCall.run();
          isAccepted.set(true);
        },
        () -> {
          if (arguments.simulation.expandsBulkCalls && isAccepted.get() && binding.seenBy == null) {
            binding.query.forEach(row -> singleCall.accept(binding.rowAdapter.apply(row).entity()));
          } else {
            bulkCall.run();
          }
        });
  }

  private static QueryBinding<?> drawSpecifiedQuery(Arguments arguments) {
    QueryBinding<?> binding = drawQuery(arguments, false);
    SkippedOperation.skipIf(!binding.isSpecified(arguments.model));
    return binding;
  }

  private static QueryBinding<?> drawQuery(Arguments arguments, boolean isSystem) {
    QueryBinding<?> binding =
        arguments.drawElement(
            arguments.simulation.queries.stream()
                .filter(query -> (query.system != null) == isSystem)
                .toList());
    SkippedOperation.skipIf(binding.isBaselineInUse || !arguments.simulation.areQueriesSpecified());
    return binding;
  }
}
