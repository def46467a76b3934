package dev.colonnade.examples.arena.server;

import dev.colonnade.examples.arena.game.Input;
import dev.colonnade.examples.arena.game.InputMessage;
import dev.colonnade.examples.arena.game.Rules;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;

/** The inputs of one client that have arrived and are not yet applied, in order. */
final class InputQueue {
  private final Queue<Input> inputs = new ArrayDeque<>();
  private int receivedCount;
  private int stepCredit;

  /** Appends the inputs of {@code message} that no earlier message contained. */
  void addInputs(InputMessage message) {
    // The wire format allows null for any reference.
    if (message.inputs() == null) {
      return;
    }
    int inputIndex = message.firstIndex();
    for (Input input : message.inputs()) {
      if (inputIndex++ == receivedCount
          && input != null
          && inputs.size() < Rules.MAX_PENDING_INPUTS) {
        inputs.add(input);
        receivedCount++;
      }
    }
  }

  /**
   * Removes the inputs for one step. Each step allows one input, and unused allowance accumulates,
   * so that a client catches up after a loss but cannot exceed the average speed.
   */
  List<Input> takeInputs() {
    stepCredit = Math.min(stepCredit + 1, Rules.MAX_PENDING_INPUTS);
    List<Input> taken = new ArrayList<>();
    for (; stepCredit > 0 && !inputs.isEmpty(); stepCredit--) {
      taken.add(inputs.remove());
    }
    return taken;
  }
}
