package dev.colonnade.ecs.tests.snapshot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.ChildOf;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.Snapshot;
import dev.colonnade.ecs.World;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class SnapshotAllocationTest {
  private static final int ROUNDS = 200;

  @Test
  void aReusedSnapshotAndItsRestoreDoNotAllocate() {
    try (World world = World.create()) {
      Entity leader = world.spawn(new Game.Health(1));
      for (int index = 0; index < 1_000; index++) {
        world
            .spawn(new Game.Position(index, 0), new Game.Aim(leader), new ChildOf(leader))
            .add(index % 2 == 0 ? Game.Frozen.class : Game.Sheet.class);
      }
      world.spawn(new Game.Behaviour(new Game.Walk(1_000)), new Game.Grid(new int[8][8]));
      world.spawn(new Game.Holder(new ArrayList<>(List.of("first", "second"))));
      Game_DirectorModule.importInto(world);
      world.setResource(new Game.Level(1_000));
      world.setResource(new Game.Score(1));
      world.copier(Game.Score.class, Game.Score::copy, Game.Score::copyTo);
      world.system("watch").forEach(Game_ChangedPositionQuery.of(world), row -> {});
      world.update(0);
      Snapshot snapshot = world.snapshot();
      Runnable rollBack = () -> world.restore(world.snapshot(snapshot));
      measureAllocatedBytes(rollBack);

      // The smallest object takes 16 bytes, so this allows none in a round.
      assertThat(measureAllocatedBytes(rollBack)).isLessThan(ROUNDS * 8);
      assertThat(measureAllocatedBytes(world::snapshot))
          .as("fresh snapshots")
          .isGreaterThan(ROUNDS * 8_000);
    }
  }

  private static long measureAllocatedBytes(Runnable round) {
    com.sun.management.ThreadMXBean threads =
        ManagementFactory.getPlatformMXBean(com.sun.management.ThreadMXBean.class);
    long before = threads.getCurrentThreadAllocatedBytes();
    for (int index = 0; index < ROUNDS; index++) {
      round.run();
    }
    return threads.getCurrentThreadAllocatedBytes() - before;
  }
}
