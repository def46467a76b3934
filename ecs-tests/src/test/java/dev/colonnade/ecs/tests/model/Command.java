package dev.colonnade.ecs.tests.model;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;

/**
 * One entity's part of a change, as steps that each update the model and may expect callbacks. The
 * real world drives it: a step runs only when every callback of the earlier steps has arrived.
 */
final class Command {
  final ModelEntity entity;
  final Deque<Consumer<Command>> steps = new ArrayDeque<>();
  final Deque<ExpectedCall> expectedCalls = new ArrayDeque<>();

  Command(ModelEntity entity) {
    this.entity = entity;
  }

  /**
   * Consumes the expected calls up to {@code name}. Returns null if a required call precedes it.
   */
  ExpectedCall acceptCall(String name) {
    while (advanceToCall()) {
      ExpectedCall unordered =
          expectedCalls.stream()
              .filter(call -> !call.isOrdered() && call.name().equals(name))
              .findFirst()
              .orElse(null);
      if (unordered != null) {
        expectedCalls.remove(unordered);
        return unordered;
      }
      ExpectedCall next =
          expectedCalls.stream()
              .filter(ExpectedCall::isOrdered)
              .findFirst()
              .orElse(expectedCalls.peek());
      Match match = next.match().get();
      boolean isAccepted = match != Match.NO && next.name().equals(name);
      if (match == Match.YES && !isAccepted) {
        return null;
      }
      expectedCalls.remove(next);
      if (isAccepted) {
        return next;
      }
    }
    return null;
  }

  /** Runs the remaining steps, which must expect no further required call. */
  void completeSteps(String context) {
    while (advanceToCall()) {
      ExpectedCall call = expectedCalls.poll();
      if (call.match().get() == Match.YES) {
        throw new AssertionError("Expected " + call + " for " + entity + " before " + context);
      }
    }
  }

  private boolean advanceToCall() {
    while (expectedCalls.isEmpty() && !steps.isEmpty()) {
      steps.poll().accept(this);
    }
    return !expectedCalls.isEmpty();
  }
}
