package dev.colonnade.examples.arena.client;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.OnAdd;
import dev.colonnade.ecs.annotation.Phase;
import dev.colonnade.ecs.annotation.Run;
import dev.colonnade.examples.arena.game.Position;
import dev.colonnade.examples.arena.game.Rules;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Displays entities slightly in the past, between two positions that have arrived. */
@Module
final class Interpolation {
  /** The delay in server ticks. It covers two consecutive lost packets. */
  private static final double DELAY_TICKS = 3.5;

  private static final double TICKS_PER_STEP = 1.0 / Rules.STEPS_PER_SEND;
  private static final double CLOCK_CORRECTION_PER_STEP = 0.03;

  private double serverTick;
  private double displayTick = Double.NaN;

  /** Records the positions in {@code world} as those of the server's {@code tick}. */
  void recordPositions(World world, long tick) {
    serverTick = (double) tick;
    for (Histories row : HistoriesQuery.of(world)) {
      row.history().positionsByTick().put(serverTick, row.position());
    }
    if (Double.isNaN(displayTick)) {
      displayTick = serverTick - DELAY_TICKS;
    }
  }

  @OnAdd(Position.class)
  void addClientComponents(Entity entity, Position position) {
    entity.set(new DisplayPosition(position));
    entity.set(new PositionHistory(new TreeMap<>()));
  }

  /** Follows the server's clock gradually, so that jitter does not change the displayed speed. */
  @Run(Phase.FIXED_UPDATE)
  void advanceClock() {
    double error = serverTick - DELAY_TICKS - displayTick;
    displayTick += Math.max(0, TICKS_PER_STEP + CLOCK_CORRECTION_PER_STEP * error);
  }

  @Run(Phase.FIXED_UPDATE)
  void interpolatePosition(PositionHistoryView history, DisplayPositionRef display) {
    NavigableMap<Double, Position> positions = history.positionsByTick();
    Map.Entry<Double, Position> previous = positions.floorEntry(displayTick);
    if (previous == null) {
      return;
    }
    positions.headMap(previous.getKey()).clear();
    Map.Entry<Double, Position> next = positions.higherEntry(displayTick);
    if (next == null) {
      display.value(previous.getValue());
    } else {
      double fraction = (displayTick - previous.getKey()) / (next.getKey() - previous.getKey());
      display.value(previous.getValue().interpolateTo(next.getValue(), (float) fraction));
    }
  }
}
