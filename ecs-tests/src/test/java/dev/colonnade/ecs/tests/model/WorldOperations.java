package dev.colonnade.ecs.tests.model;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.ObserverBuilder;
import dev.colonnade.ecs.RemoveCause;
import dev.colonnade.ecs.tests.model.ModelCallback.Trigger;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Operations on scopes, callbacks, configuration and the whole world. */
final class WorldOperations {
  private WorldOperations() {}

  static void runDeferred(Arguments arguments) {
    Simulation simulation = arguments.simulation;
    arguments.performCall(
        "world.defer(...)",
        () -> {},
        () ->
            arguments.world.defer(() ->
                simulation.runNested(
                    simulation.context, () -> simulation.runOperations(arguments.body))));
  }

  static void addReaction(Arguments arguments) {
    String namePart =
        arguments.drawElement(List.of(".on", ".onAdd", ".onRemove", ".onSet", ".onReplace"));
    arguments.simulation.reactions.add(new Simulation.Reaction(namePart, arguments.body));
  }

  static void throwException(Arguments arguments) {
    SkippedOperation.skipIf(!arguments.simulation.isInScope());
    arguments.simulation.addLogLine("throw");
    throw new InjectedException("injected");
  }

  static void toggleThrowingDefaults(Arguments arguments) {
    arguments.model.defaultsThrow = !arguments.model.defaultsThrow;
    arguments.simulation.addLogLine("defaultsThrow = " + arguments.model.defaultsThrow);
  }

  static void addRequirement(Arguments arguments) {
    ComponentKind trigger =
        arguments.drawElement(
            List.of(ComponentKind.PLAIN, ComponentKind.HOOKED_A, ComponentKind.LINK));
    ComponentKind required =
        arguments.drawElement(
            List.of(
                ComponentKind.TAG,
                ComponentKind.TEXT,
                ComponentKind.HOOKED_B,
                ComponentKind.SPARSE_TRACKED));
    arguments.performCall(
        "world.require(%s, %s)".formatted(trigger, required),
        () -> arguments.model.addRequirement(trigger, required),
        () -> arguments.world.require(trigger.recordClass, required.recordClass));
  }

  static void registerObserver(Arguments arguments) {
    Simulation simulation = arguments.simulation;
    SkippedOperation.skipIf(simulation.isInScope());
    Trigger trigger =
        arguments.drawElement(
            List.of(
                Trigger.ADD,
                Trigger.ADD,
                Trigger.REMOVE,
                Trigger.REMOVE,
                Trigger.SET,
                Trigger.REPLACE,
                Trigger.EVENT));
    // The callbacks of a multiple relation are only counted: adds and removes, with no filter.
    ComponentKind kind =
        arguments.drawKind(candidate ->
            candidate != ComponentKind.DISABLED
                && (!candidate.isMultiple()
                    || trigger == Trigger.ADD
                    || trigger == Trigger.REMOVE));
    List<ComponentKind> with =
        !kind.isMultiple() && arguments.drawOneIn(4)
            ? List.of(arguments.drawKind(other -> !other.isRelation()))
            : List.of();
    List<ComponentKind> without =
        !kind.isMultiple() && arguments.drawOneIn(4)
            ? List.of(
                arguments.drawKind(
                    other -> !other.isRelation() && other != kind && !with.contains(other)))
            : List.of();
    boolean matchesDisabled =
        trigger == Trigger.ADD
            || trigger == Trigger.REMOVE
            || with.contains(ComponentKind.DISABLED);
    Predicate<ComponentSet> filter =
        set ->
            with.stream().allMatch(set::hasKind)
                && without.stream().noneMatch(set::hasKind)
                && (matchesDisabled || !set.hasKind(ComponentKind.DISABLED));
    String name =
        "observer%d.%s(%s)"
            .formatted(arguments.model.commands.observers.size(), trigger.methodName, kind);
    arguments.performCall(
        "register %s with %s without %s".formatted(name, with, without),
        () ->
            arguments.model.commands.observers.add(new ModelCallback(name, trigger, kind, filter)),
        () -> {
          ObserverBuilder builder =
              arguments
                  .world
                  .observer(name)
                  .with(ComponentKind.toClasses(with))
                  .without(ComponentKind.toClasses(without));
          Consumer<Entity> report = entity -> simulation.handleCallback(name, entity, null, null);
          switch (trigger) {
            case ADD -> builder.onAdd(kind.recordClass, report);
            case SET -> builder.onSet(kind.recordClass, report);
            case REPLACE ->
                builder.onReplace(
                    kind.recordClass,
                    (entity, old) -> simulation.handleCallback(name, entity, old, null));
            case REMOVE ->
                builder.onRemove(
                    kind.recordClass,
                    (entity, cause) -> simulation.handleCallback(name, entity, null, cause));
            case EVENT -> builder.onEvent(String.class, (entity, _) -> report.accept(entity));
          }
        });
  }

  static void compactWorld(Arguments arguments) {
    performOutsideScope(arguments, "world.compact()", () -> {}, arguments.world::compact);
  }

  static void clearWorld(Arguments arguments) {
    performOutsideScope(
        arguments,
        "world.clear()",
        () -> arguments.model.despawnEntities(arguments.model.listLiving(), RemoveCause.CLEARED),
        arguments.world::clear);
  }

  static void takeSnapshot(Arguments arguments) {
    Simulation simulation = arguments.simulation;
    boolean isReused = simulation.snapshot != null && arguments.drawOneIn(2);
    performOutsideScope(
        arguments,
        isReused ? "world.snapshot(snapshot)" : "snapshot = world.snapshot()",
        () -> {
          simulation.savedState = arguments.model.saveState();
          simulation.savedReactions = List.copyOf(simulation.reactions);
        },
        () ->
            simulation.snapshot =
                isReused
                    ? arguments.world.snapshot(simulation.snapshot)
                    : arguments.world.snapshot());
  }

  static void restoreSnapshot(Arguments arguments) {
    Simulation simulation = arguments.simulation;
    SkippedOperation.skipIf(simulation.snapshot == null);
    performOutsideScope(
        arguments,
        "world.restore(snapshot)",
        () -> {
          arguments.model.restoreState(simulation.savedState);
          simulation.verifier.forgetDiscardedIds();
          simulation.reactions.clear();
          simulation.reactions.addAll(simulation.savedReactions);
        },
        () -> arguments.world.restore(simulation.snapshot));
  }

  private static void performOutsideScope(
      Arguments arguments, String description, Runnable modelCall, Runnable realCall) {
    Runnable rejectCall =
        () -> {
          throw new Rejection(IllegalStateException.class, "world.later");
        };
    arguments.performCall(
        description, arguments.simulation.isInScope() ? rejectCall : modelCall, realCall);
  }
}
