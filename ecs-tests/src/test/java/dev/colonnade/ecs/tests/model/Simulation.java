package dev.colonnade.ecs.tests.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.RemoveCause;
import dev.colonnade.ecs.Snapshot;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.tests.fixture.StorageInvariants;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;

/** Runs operations on a real world and on the model in lockstep, and compares them throughout. */
final class Simulation {
  /** Operations that run inside the next callback whose name contains {@code namePart}. */
  record Reaction(String namePart, List<Operation> body) {}

  final World world = World.create();
  final ModelWorld model = new ModelWorld();
  final StateVerifier verifier = new StateVerifier(this);
  final List<QueryBinding<?>> queries = Queries.createBindings(world);
  final List<Reaction> reactions = new ArrayList<>();

  /** The executed calls and callbacks as readable text. */
  final List<String> log = new ArrayList<>();

  /** Whether whole-query calls are replaced by loops of single calls on the real world. */
  boolean expandsBulkCalls;

  boolean drawsDespawnedEntities = true;

  /** The last snapshot, and the state that is restored with it. Null before the first. */
  Snapshot snapshot;

  ModelWorld.SavedState savedState;
  List<Reaction> savedReactions;

  Context context = Context.TOP_LEVEL;
  private final Deque<ApiCall> calls = new ArrayDeque<>();

  /** Kept here, because the world may suppress an error that a callback throws. */
  private AssertionError firstFailure;

  Simulation() {
    world.setResource(this);
    world.share(Simulation.class);
    ModelCallback.HOOKS.forEach(hook -> world.share(hook.kind().recordClass));
  }

  boolean isInScope() {
    return !calls.isEmpty();
  }

  boolean areQueriesSpecified() {
    return context.areQueriesSpecified()
        && model.entities.stream()
            .flatMap(entity -> entity.flushed.instances.stream())
            .allMatch(instance -> instance.pendingSetCount == 0);
  }

  ApiCall getInnermostCall() {
    return calls.element();
  }

  void runOperations(List<Operation> operations) {
    for (Operation operation : operations) {
      for (int repetition = 0; repetition < operation.repeatCount(); repetition++) {
        try {
          operation.type().action.accept(new Arguments(this, operation, repetition));
        } catch (SkippedOperation _) {
          continue;
        }
        StorageInvariants.check(world);
        verifier.verifyState();
      }
    }
  }

  /** Runs a scope's body or a callback's reaction, and records what it throws. */
  void runNested(Context nested, Runnable body) {
    Context outer = context;
    context = nested;
    try {
      body.run();
    } catch (InjectedException injected) {
      ApiCall call = getInnermostCall();
      call.firstException = Objects.requireNonNullElse(call.firstException, injected);
      throw injected;
    } catch (AssertionError | RuntimeException failure) {
      firstFailure =
          Objects.requireNonNullElse(firstFailure, new AssertionError(failure.toString(), failure));
      throw firstFailure;
    } finally {
      context = outer;
    }
  }

  /** Makes one call on both worlds, and verifies its callbacks and its exception. */
  void performCall(String description, Runnable modelCall, Runnable realCall) {
    ApiCall call = new ApiCall();
    Rejection rejection = null;
    calls.push(call);
    try {
      model.commands.beginCall(call);
      modelCall.run();
    } catch (Rejection expected) {
      rejection = expected;
    } finally {
      calls.pop();
    }
    addLogLine(description);
    calls.push(call);
    Throwable thrown = catchThrowable(realCall::run);
    if (firstFailure != null) {
      throw firstFailure;
    }
    if (rejection != null) {
      rejection.verifyThrown(thrown);
    } else if (thrown != call.firstException) {
      throw new AssertionError(
          "Expected the exception " + call.firstException + ", but got " + thrown, thrown);
    }
    call.endBody();
    call.inCallCommands.forEach(command -> command.completeSteps("the call returned"));
    calls.pop();
    if (!isInScope()) {
      model.commands.completeFlush();
    }
  }

  /** Called by every hook and observer. {@code value} and {@code cause} may be null. */
  void handleCallback(String name, Entity handle, Record value, RemoveCause cause) {
    runNested(
        context,
        () -> {
          ApiCall call = getInnermostCall();
          call.endBody();
          ModelEntity entity = verifier.resolveHandle(handle);
          addLogLine("// " + name + " for " + entity + (cause == null ? "" : " " + cause));

          ExpectedCall expected = ModelCommands.acceptCall(call.inCallCommands, entity, name);
          if (expected == null && context.isFlushing()) {
            expected = ModelCommands.acceptCall(call.deferrableCommands, entity, name);
          }
          boolean isFlush = expected == null && calls.size() == 1;
          if (isFlush) {
            expected = model.commands.acceptQueuedCall(entity, name);
          }
          assertThat(expected).as("the model's call for %s", name).isNotNull();
          context =
              new Context(
                  entity,
                  cause != null ? entity : context.removing(),
                  isFlush || context.isFlushing(),
                  calls.size() > 1
                      ? context.areQueriesSpecified()
                      : isFlush && model.commands.isFlushingOneEntity());
          verifier.verifyArguments(expected, value, cause);
          if (cause != null) {
            verifier.verifyReadable(entity);
          }
          if (expected.isOrdered()
              && cause != RemoveCause.CLEARED
              && (isFlush || call.hasSpecifiedState)) {
            verifier.verifyState();
            runOperations(takeReaction(name));
          } else {
            runOperations(
                takeReaction(name).stream()
                    .filter(operation -> operation.type() == OperationType.THROW)
                    .toList());
          }
        });
  }

  private List<Operation> takeReaction(String callbackName) {
    for (int index = 0; index < reactions.size(); index++) {
      if (callbackName.contains(reactions.get(index).namePart())) {
        return reactions.remove(index).body();
      }
    }
    return List.of();
  }

  int computeFallibleDefault() {
    if (model.defaultsThrow) {
      throw new InjectedException("default constructor");
    }
    return 0;
  }

  void addLogLine(String line) {
    log.add("  ".repeat(calls.size()) + line);
  }

  void closeWorld() {
    performCall(
        "world.close()",
        () -> model.despawnEntities(model.listLiving(), RemoveCause.CLEARED),
        world::close);
  }
}
