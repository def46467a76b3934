package dev.colonnade.ecs.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.inspector.TestComponents.Health;
import dev.colonnade.ecs.inspector.TestComponents.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class StepBackTest extends RunningWorldFixture {
  @BeforeEach
  void pauseWorld() {
    sendSwitch("pause", true);
  }

  private void sendSwitch(String command, boolean enabled) {
    client.sendPost("api/" + command, Map.of("enabled", enabled)).requireOk();
  }

  private ApiClient.ApiResponse sendStep(String command) {
    return client.sendPost("api/" + command, Map.of());
  }

  private JsonNode getHistory() {
    return client.getStatus().get("history");
  }

  private void spawnEntities(int count) {
    game.runBetweenFrames(
        () -> IntStream.range(0, count).forEach(_ -> world.spawn(new Position(0, 0))));
  }

  @Test
  void eachStepBackRestoresTheStateBeforeOneFrame() {
    game.runBetweenFrames(
        () -> world.system("spawn").run(() -> world.spawn(new Health(world.count()))));
    sendStep("step-back").assertRejected(409, "recording is off");
    sendSwitch("record", true);
    List<String> states = new ArrayList<>();
    Supplier<String> readState =
        () -> game.callWithWorld(_ -> world.time().tick() + " " + world.checksum());
    for (int step = 0; step < 3; step++) {
      states.add(readState.get());
      sendStep("step").requireOk();
    }
    for (String expected : states.reversed()) {
      sendStep("step-back").requireOk();
      assertThat(readState.get()).isEqualTo(expected);
    }
    sendStep("step-back").assertRejected(409, "no earlier frame");
  }

  @Test
  void aWorldThatCannotBeCopiedReportsTheCauseAndKeepsRunning() {
    game.runBetweenFrames(() -> world.setResource(new AtomicInteger()));
    sendSwitch("record", true);
    sendSwitch("pause", false);
    assertThat(getHistory().get("enabled").asBoolean()).isFalse();
    assertThat(getHistory().get("message").asString()).contains("AtomicInteger", "copier");
    sendStep("step-back").assertRejected(409, "AtomicInteger");
  }

  @Test
  void aLargeWorldIsRecordedOnlyWhenSteppedAndWithinTheMemoryLimit() {
    spawnEntities(1_000_000);
    sendSwitch("record", true);
    sendSwitch("pause", false);
    assertThat(getHistory().get("frameCount").asInt()).isZero();
    assertThat(getHistory().get("message").asString()).contains("Only stepped frames");
    for (int step = 0; step < 8; step++) {
      sendStep("step").requireOk();
    }
    assertThat(getHistory().get("frameCount").asInt()).isBetween(1, 7);
    assertThat(getHistory().get("bytes").asLong()).isLessThanOrEqualTo(256L << 20);
    sendStep("step-back").requireOk();
  }
}
