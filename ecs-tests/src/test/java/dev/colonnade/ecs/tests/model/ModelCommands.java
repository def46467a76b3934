package dev.colonnade.ecs.tests.model;

import dev.colonnade.ecs.RemoveCause;
import dev.colonnade.ecs.tests.model.ModelCallback.Trigger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The reference model of the command queue and of callback order (changes.md, observers.md).
 *
 * <p>The commands of one API call form a group. Groups are flushed in order. The manual does not
 * order the entities within a group, so their callbacks may interleave in any way.
 */
final class ModelCommands {
  /**
   * A value that {@code set} or {@code spawn} supplied. {@code old} is null unless it replaced one.
   */
  record Assignment(ComponentInstance instance, Value old) {}

  /** The enabled observers, in registration order. */
  final List<ModelCallback> observers = new ArrayList<>();

  private final Deque<List<Command>> queuedGroups = new ArrayDeque<>();

  private ApiCall currentCall;

  private final List<ModelEntity> entities;
  private final Map<ModelEntity, Deque<Consumer<Command>>> stepsAfterDespawn = new HashMap<>();

  ModelCommands(List<ModelEntity> entities) {
    this.entities = entities;
  }

  void beginCall(ApiCall call) {
    currentCall = call;
    queuedGroups.add(new ArrayList<>());
  }

  /** Returns the call of one of {@code commands} that matches a real callback, or null. */
  static ExpectedCall acceptCall(List<Command> commands, ModelEntity entity, String name) {
    for (Command command : commands) {
      ExpectedCall call = command.entity == entity ? command.acceptCall(name) : null;
      if (call != null) {
        return call;
      }
    }
    return null;
  }

  /** Flushes the queue up to the call that matches a real callback. Returns null if none does. */
  ExpectedCall acceptQueuedCall(ModelEntity entity, String name) {
    while (!queuedGroups.isEmpty()) {
      ExpectedCall call = acceptCall(queuedGroups.peek(), entity, name);
      if (call != null) {
        return call;
      }
      queuedGroups.poll().forEach(command -> command.completeSteps(name + " for " + entity));
    }
    return null;
  }

  boolean isRemoveObserved(ComponentKind kind) {
    return observers.stream()
        .anyMatch(observer -> observer.trigger() == Trigger.REMOVE && observer.kind() == kind);
  }

  boolean isFlushingOneEntity() {
    return queuedGroups.element().size() == 1;
  }

  void completeFlush() {
    while (!queuedGroups.isEmpty()) {
      queuedGroups.poll().forEach(command -> command.completeSteps("the end of the flush"));
    }
    entities.forEach(entity -> entity.current.instances.forEach(link -> link.isRetargeted = false));
  }

  void recordChange(
      ModelEntity entity, List<ComponentInstance> added, List<Assignment> assignments) {
    Map<Boolean, List<Assignment>> replacements =
        assignments.stream()
            .filter(assignment -> assignment.old() != null)
            .collect(
                Collectors.partitioningBy(assignment ->
                    assignment.instance().isAddComplete
                        && assignment.instance().pendingSetCount == 0));
    Command inCall = new Command(entity);
    expectSetCalls(inCall, replacements.get(true));
    Command afterAdd = new Command(entity);
    expectSetCalls(afterAdd, replacements.get(false));
    List<ComponentInstance> waiting =
        replacements.get(false).stream().map(Assignment::instance).toList();
    currentCall.inCallCommands.add(inCall);
    currentCall.deferrableCommands.add(afterAdd);
    enqueueStep(
        entity,
        command -> {
          entity.flushed.instances.addAll(added);
          expectStructuralCalls(command, Trigger.ADD, added, null);
          expectSetCalls(
              command,
              assignments.stream().filter(assignment -> assignment.old() == null).toList());
          command.steps.addFirst(_ -> added.forEach(instance -> instance.isAddComplete = true));
        });
    if (!waiting.isEmpty()) {
      waiting.forEach(instance -> instance.pendingSetCount++);
      enqueueStep(
          entity,
          command -> {
            command.expectedCalls.addAll(afterAdd.expectedCalls);
            command.steps.addFirst(_ -> waiting.forEach(instance -> instance.pendingSetCount--));
          });
    }
  }

  void recordEvent(ModelEntity entity) {
    Command command = new Command(entity);
    for (ModelCallback observer : observers) {
      if (observer.trigger() == Trigger.EVENT && entity.isAlive()) {
        expectFilteredCall(command, observer, null, entity::isAlive);
      }
    }
    currentCall.inCallCommands.add(command);
  }

  void recordRemove(ModelEntity entity, List<ComponentInstance> removed) {
    enqueueStep(entity, command -> removeInstances(command, removed, RemoveCause.REMOVED));
  }

  void recordDespawn(List<ModelEntity> despawned, RemoveCause cause) {

    Map<ModelEntity, Command> commands = new LinkedHashMap<>();
    despawned.forEach(entity -> commands.put(entity, new Command(entity)));
    for (Command despawn : commands.values()) {
      ModelEntity entity = despawn.entity;
      stepsAfterDespawn.put(entity, new ArrayDeque<>());
      List<Command> children =
          commands.values().stream()
              .filter(child -> child.entity.current.findTarget(ComponentKind.CHILD_OF) == entity)
              .toList();
      despawn.steps.add(
          _ -> children.forEach(child -> child.completeSteps("its parent's callbacks")));
      despawn.steps.add(command -> destroyEntity(command, cause));
    }
    queuedGroups.getLast().addAll(commands.values());
  }

  /** Changes to a despawned entity are applied just before it is destroyed. */
  private void enqueueStep(ModelEntity entity, Consumer<Command> step) {
    if (entity.isAlive()) {
      Command command = new Command(entity);
      command.steps.add(step);
      queuedGroups.getLast().add(command);
    } else if (!entity.isDestroyed()) {
      stepsAfterDespawn.get(entity).add(step);
    }
  }

  /** Repeats until the remove callbacks have added nothing more, so every add has its remove. */
  private void destroyEntity(Command command, RemoveCause cause) {
    ModelEntity entity = command.entity;
    Consumer<Command> pendingStep = stepsAfterDespawn.get(entity).poll();
    if (pendingStep == null && entity.flushed.instances.isEmpty()) {
      entity.state = ModelEntity.State.DESTROYED;
      return;
    }
    command.steps.addFirst(_ -> destroyEntity(command, cause));
    if (pendingStep != null) {
      pendingStep.accept(command);
    } else {
      removeInstances(command, entity.flushed.instances, cause);
    }
  }

  private void removeInstances(
      Command command, List<ComponentInstance> instances, RemoveCause cause) {
    ModelEntity entity = command.entity;
    List<ComponentInstance> removed =
        instances.stream().filter(entity.flushed.instances::contains).toList();
    entity.current.instances.removeAll(removed);
    expectStructuralCalls(command, Trigger.REMOVE, removed, cause);
    entity.kindsBeingRemoved = removed.stream().map(instance -> instance.kind).toList();
    command.steps.addFirst(_ -> {
      entity.flushed.instances.removeAll(removed);
      entity.kindsBeingRemoved = List.of();
    });
  }

  private void expectStructuralCalls(
      Command command, Trigger trigger, List<ComponentInstance> instances, RemoveCause cause) {
    for (ModelCallback callback : listCallbacks(trigger)) {
      for (ComponentInstance instance : instances) {
        if (callback.trigger() == trigger
            && callback.kind() == instance.kind
            && callback.filter().test(command.entity.flushed)) {
          command.expectedCalls.add(
              new ExpectedCall(
                  callback.name(),
                  () -> instance.pendingSetCount > 0 ? null : instance.value,
                  cause,
                  () -> Match.YES));
        }
      }
    }
  }

  private void expectSetCalls(Command command, List<Assignment> assignments) {
    for (ModelCallback callback : listCallbacks(Trigger.SET)) {
      for (Assignment assignment : assignments) {
        boolean isTriggered =
            callback.trigger() == Trigger.SET
                || (callback.trigger() == Trigger.REPLACE && assignment.old() != null);
        if (isTriggered && callback.kind() == assignment.instance().kind) {
          expectFilteredCall(
              command,
              callback,
              assignment.old(),
              () ->
                  callback.isHook()
                      || command.entity.current.instances.contains(assignment.instance()));
        }
      }
    }
  }

  /**
   * The call is optional if an earlier callback, or a queued change, alters the filter's result.
   */
  private static void expectFilteredCall(
      Command command, ModelCallback callback, Value value, BooleanSupplier stillApplies) {
    ModelEntity entity = command.entity;
    Match initial = Match.of(callback.filter().test(entity.current));
    Supplier<Match> match =
        () ->
            initial
                .combineWith(Match.of(callback.filter().test(entity.flushed)))
                .combineWith(
                    Match.of(
                        callback.filter().test(entity.current) && stillApplies.getAsBoolean()));
    command.expectedCalls.add(new ExpectedCall(callback.name(), () -> value, null, match));
  }

  private List<ModelCallback> listCallbacks(Trigger trigger) {
    Stream<ModelCallback> callbacks =
        trigger == Trigger.REMOVE
            ? Stream.concat(observers.stream(), ModelCallback.HOOKS.stream())
            : Stream.concat(ModelCallback.HOOKS.stream(), observers.stream());
    // Unordered calls go last, so that they block no other call.
    return callbacks
        .sorted(Comparator.comparing(callback -> callback.kind().isMultiple()))
        .toList();
  }
}
