package dev.colonnade.examples.arena;

import dev.colonnade.examples.arena.client.Bot;
import dev.colonnade.examples.arena.game.Input;
import dev.colonnade.examples.arena.game.Rules;
import dev.colonnade.examples.arena.net.LinkConditions;
import dev.colonnade.examples.arena.net.UdpEndpoint;
import dev.colonnade.examples.arena.render.Renderer;
import dev.colonnade.examples.arena.render.WorldPanel;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.time.Duration;
import java.util.List;

/** Runs a match in real time, and renders its three worlds. */
final class MatchRunner {
  private static final long STEP_NANOS = 1_000_000_000L / Rules.STEPS_PER_SECOND;

  private final Match match;
  private final LinkConditions conditions;
  private final List<WorldPanel> panels;
  private long nextStepNanos = System.nanoTime();

  MatchRunner(Match match, LinkConditions conditions) {
    this.match = match;
    this.conditions = conditions;
    panels =
        List.of(
            new WorldPanel("Server", match.server().getWorld()),
            new WorldPanel("Client 1: predicts blue", match.firstClient().getWorld()),
            new WorldPanel("Client 2: predicts orange", match.secondClient().getWorld()));
  }

  /** Waits until the next step is due, and runs it. A bot steers the second client. */
  void runStep(Input firstInput) throws IOException, InterruptedException {
    Thread.sleep(Duration.ofNanos(nextStepNanos - System.nanoTime()));
    nextStepNanos = Math.max(nextStepNanos + STEP_NANOS, System.nanoTime());
    match.runStep(firstInput, Bot.chooseInput(match.secondClient()));
    panels.forEach(WorldPanel::recordStep);
  }

  BufferedImage renderImage() {
    return Renderer.renderImage(panels, formatSummary());
  }

  String formatSummary() {
    UdpEndpoint endpoint = match.server().getEndpoint();
    return "Loss %.1f%%, latency %d ms and jitter %d ms in each direction. The server sent %d bytes in %d datagrams, of which %d were lost."
        .formatted(
            conditions.lossPercent(),
            conditions.latencyMillis(),
            conditions.jitterMillis(),
            endpoint.getSentByteCount(),
            endpoint.getSentDatagramCount(),
            endpoint.getDroppedDatagramCount());
  }
}
