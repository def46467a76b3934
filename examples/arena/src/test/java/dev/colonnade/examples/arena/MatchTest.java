package dev.colonnade.examples.arena;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.World;
import dev.colonnade.examples.arena.client.ArenaClient;
import dev.colonnade.examples.arena.client.Bot;
import dev.colonnade.examples.arena.client.DisplayPosition;
import dev.colonnade.examples.arena.game.AppliedInputs;
import dev.colonnade.examples.arena.game.Bodies;
import dev.colonnade.examples.arena.game.BodiesQuery;
import dev.colonnade.examples.arena.game.Gem;
import dev.colonnade.examples.arena.game.Input;
import dev.colonnade.examples.arena.game.Player;
import dev.colonnade.examples.arena.game.Position;
import dev.colonnade.examples.arena.game.Rules;
import dev.colonnade.examples.arena.net.Channel;
import dev.colonnade.examples.arena.net.LinkConditions;
import dev.colonnade.examples.arena.net.UdpEndpoint;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Latency is simulated in steps, so no test depends on the wall clock except for its timeout. */
class MatchTest {
  private static final Duration TIMEOUT = Duration.ofMinutes(2);
  private static final Input RIGHT = new Input(1, 0);

  @ParameterizedTest
  @CsvSource({"0, 0, 0", "10, 80, 20", "50, 200, 150"})
  void clientsConvergeToTheServer(int lossPercent, int latencyMillis, int jitterMillis)
      throws IOException {
    try (Match match =
        Match.startMatch(new LinkConditions(lossPercent, latencyMillis, jitterMillis))) {
      World serverWorld = match.server().getWorld();
      long deadlineNanos = computeDeadlineNanos();
      while (getUnit(match, 0).get(Player.class).score() < 3
          || getUnit(match, 1).get(Player.class).score() < 3) {
        assertThat(deadlineNanos - System.nanoTime()).as("time left to score").isPositive();
        match.runStep(Bot.chooseInput(match.firstClient()), Bot.chooseInput(match.secondClient()));
      }

      for (ArenaClient client : match.getClients()) {
        runUntil(match, () -> collectState(client.getWorld()).equals(collectState(serverWorld)));
        // The other player's Controls entity is invisible.
        assertThat(client.getWorld().count()).isEqualTo(serverWorld.count() - 1);
      }
      assertThat(match.firstClient().findOwnUnit())
          .isEqualTo(match.firstClient().findReplica(getUnit(match, 0)));
      assertThat(match.secondClient().findOwnUnit())
          .isEqualTo(match.secondClient().findReplica(getUnit(match, 1)));
      assertThat(match.server().getEndpoint().getDroppedDatagramCount() > 0)
          .isEqualTo(lossPercent > 0);
    }
  }

  @Test
  void ownUnitMovesInTheStepOfEachInputAndTheServerAppliesEachInputOnce() throws IOException {
    try (Match match = startConnectedMatch(new LinkConditions(30, 100, 60))) {
      Entity serverUnit = getUnit(match, 0);
      Entity ownUnit = match.firstClient().findOwnUnit();
      Position start = serverUnit.get(Position.class);

      for (int step = 1; step <= 60; step++) {
        match.runStep(RIGHT, Input.NONE);
        assertThat(getDisplayPosition(ownUnit))
            .isEqualTo(new Position(start.x() + step * Rules.DISTANCE_PER_STEP, start.y()));
      }
      Position predicted = getDisplayPosition(ownUnit);
      assertThat(serverUnit.get(Position.class).x()).isLessThan(predicted.x());

      Entity replica = match.secondClient().findReplica(serverUnit);
      runUntil(match, () -> getDisplayPosition(replica).equals(predicted));
      assertThat(serverUnit.get(Position.class)).isEqualTo(predicted);
      assertThat(getDisplayPosition(ownUnit)).isEqualTo(predicted);
    }
  }

  @Test
  void serverCorrectsAMisprediction() throws IOException {
    try (Match match = startConnectedMatch(new LinkConditions(30, 100, 60))) {
      Entity ownUnit = match.firstClient().findOwnUnit();
      Position corrected = new Position(200, 17);

      getUnit(match, 0).set(corrected);

      assertThat(getDisplayPosition(ownUnit)).isNotEqualTo(corrected);
      runUntil(match, () -> getDisplayPosition(ownUnit).equals(corrected));
    }
  }

  @Test
  void otherUnitMovesInSmallerStepsThanItsReceivedPosition() throws IOException {
    try (Match match = startConnectedMatch(new LinkConditions(10, 80, 20))) {
      Entity replica = match.secondClient().findReplica(getUnit(match, 0));
      Set<Position> receivedPositions = new HashSet<>();
      List<Position> displayedPositions = new ArrayList<>();

      for (int step = 0; step < 100; step++) {
        match.runStep(RIGHT, Input.NONE);
        receivedPositions.add(replica.get(Position.class));
        displayedPositions.add(getDisplayPosition(replica));
        assertThat(getDisplayPosition(replica).x())
            .isLessThanOrEqualTo(replica.get(Position.class).x());
      }

      assertThat(displayedPositions).isSortedAccordingTo(Comparator.comparingDouble(Position::x));
      assertThat(Set.copyOf(displayedPositions)).hasSizeGreaterThan(2 * receivedPositions.size());
    }
  }

  @Test
  void serverIgnoresUnknownSendersAndMalformedDatagrams() throws IOException {
    LinkConditions conditions = new LinkConditions(0, 0, 0);
    try (Match match = startConnectedMatch(conditions);
        UdpEndpoint unknownSender = new UdpEndpoint(conditions, 0);
        UdpEndpoint faultyPlayer = new UdpEndpoint(conditions, 0)) {
      match.server().addPlayer(faultyPlayer.getAddress());
      for (UdpEndpoint sender : List.of(unknownSender, faultyPlayer)) {
        for (Channel channel : Channel.values()) {
          sender.sendDatagram(
              match.server().getEndpoint().getAddress(),
              channel,
              ByteBuffer.wrap(new byte[] {-1, -1, -1}));
        }
        sender.flushDatagrams();
      }

      Entity thirdUnit = getUnit(match, 2);
      runUntil(match, () -> match.firstClient().findReplica(thirdUnit) != null);
      assertThat(thirdUnit.get(AppliedInputs.class).count()).isZero();
    }
  }

  private static Match startConnectedMatch(LinkConditions conditions) throws IOException {
    Match match = Match.startMatch(conditions);
    runUntil(
        match, () -> match.getClients().stream().allMatch(client -> client.findOwnUnit() != null));
    return match;
  }

  private static void runUntil(Match match, BooleanSupplier condition) throws IOException {
    long deadlineNanos = computeDeadlineNanos();
    while (!condition.getAsBoolean()) {
      assertThat(deadlineNanos - System.nanoTime()).as("time left for the condition").isPositive();
      match.runStep(Input.NONE, Input.NONE);
    }
  }

  private static long computeDeadlineNanos() {
    return System.nanoTime() + TIMEOUT.toNanos();
  }

  private static Entity getUnit(Match match, int playerIndex) {
    for (Bodies body : BodiesQuery.of(match.server().getWorld())) {
      if (body.entity().has(Player.class)
          && body.entity().get(Player.class).index() == playerIndex) {
        return body.entity();
      }
    }
    throw new AssertionError("No unit has the player index " + playerIndex);
  }

  private static Position getDisplayPosition(Entity entity) {
    return entity.get(DisplayPosition.class).value();
  }

  /** Returns the gems and players with their positions. Drones never stop, so they are omitted. */
  private static Set<List<Record>> collectState(World world) {
    Set<List<Record>> state = new HashSet<>();
    for (Bodies body : BodiesQuery.of(world)) {
      if (body.entity().has(Gem.class)) {
        state.add(List.of(new Gem(), body.position()));
      } else if (body.entity().has(Player.class)) {
        state.add(List.of(body.entity().get(Player.class), body.position()));
      }
    }
    return state;
  }
}
