package dev.colonnade.examples.arena.client;

import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.Phase;
import dev.colonnade.ecs.annotation.Related;
import dev.colonnade.ecs.annotation.Run;
import dev.colonnade.examples.arena.game.AppliedInputsView;
import dev.colonnade.examples.arena.game.Controls;
import dev.colonnade.examples.arena.game.Input;
import dev.colonnade.examples.arena.game.InputMessage;
import dev.colonnade.examples.arena.game.Position;
import dev.colonnade.examples.arena.game.Rules;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;

/** Displays the client's own unit at the server's position plus the unconfirmed inputs. */
@Module
final class Prediction {
  private final Queue<Input> pendingInputs = new ArrayDeque<>();
  private int confirmedCount;

  /** Adds the input of one step. It is ignored while the server is too far behind. */
  void addInput(Input input) {
    if (pendingInputs.size() < Rules.MAX_PENDING_INPUTS) {
      pendingInputs.add(input);
    }
  }

  InputMessage createMessage() {
    return new InputMessage(confirmedCount, List.copyOf(pendingInputs));
  }

  /** Starts from the server's position in each step, which corrects any misprediction. */
  @Run(Phase.FIXED_UPDATE)
  void predictOwnUnit(
      @Related(Controls.class) Position position,
      @Related(Controls.class) AppliedInputsView applied,
      @Related(Controls.class) DisplayPositionRef display) {
    for (; confirmedCount < applied.count(); confirmedCount++) {
      pendingInputs.poll();
    }
    Position predicted = position;
    for (Input input : pendingInputs) {
      predicted = Rules.applyInput(predicted, input);
    }
    display.value(predicted);
  }
}
