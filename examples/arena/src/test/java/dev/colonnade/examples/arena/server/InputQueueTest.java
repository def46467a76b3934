package dev.colonnade.examples.arena.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.examples.arena.game.Input;
import dev.colonnade.examples.arena.game.InputMessage;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class InputQueueTest {
  private static final Input LEFT = new Input(-1, 0);
  private static final Input UP = new Input(0, -1);

  private final InputQueue queue = new InputQueue();

  @Test
  void appliesOverlappingAndReorderedMessagesOnceAndOneInputPerStep() {
    queue.addInputs(new InputMessage(0, List.of(LEFT, UP)));
    queue.addInputs(new InputMessage(1, List.of(UP, Input.NONE)));
    queue.addInputs(new InputMessage(0, List.of(LEFT)));

    assertThat(Stream.generate(queue::takeInputs).limit(4))
        .containsExactly(List.of(LEFT), List.of(UP), List.of(Input.NONE), List.of());
  }

  @Test
  void catchesUpByTheNumberOfStepsWithoutInput() {
    assertThat(queue.takeInputs()).isEmpty();
    queue.addInputs(new InputMessage(0, List.of(LEFT, UP, LEFT)));

    assertThat(queue.takeInputs()).containsExactly(LEFT, UP);
  }

  @Test
  void ignoresNullsAndInputsAfterAGap() {
    queue.addInputs(new InputMessage(0, null));
    queue.addInputs(new InputMessage(0, Arrays.asList(null, UP)));
    queue.addInputs(new InputMessage(1, List.of(LEFT)));

    assertThat(queue.takeInputs()).isEmpty();
  }
}
