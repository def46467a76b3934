package dev.colonnade.ecs.inspector.control;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.ecs.World;
import dev.colonnade.ecs.inspector.access.RuntimeAccess;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SnapshotHistoryTest {
  private final World world = World.create();
  private final SnapshotHistory history = new SnapshotHistory(new RuntimeAccess(world), 1 << 20);

  @BeforeEach
  void enableHistory() {
    history.setEnabled(true);
  }

  @Test
  void reusedSnapshotsRestoreTheLatest600Frames() {
    for (int frame = 0; frame < 700; frame++) {
      history.recordFrame(false);
      world.step();
    }
    for (int expectedTick = 699; expectedTick >= 100; expectedTick--) {
      history.restorePreviousFrame();
      assertThat(world.time().tick()).isEqualTo(expectedTick);
    }
    assertThatThrownBy(history::restorePreviousFrame).hasMessageContaining("no earlier frame");
  }

  @Test
  void aWorldThatExceedsTheMemoryLimitDiscardsTheHistory() {
    history.recordFrame(true);
    IntStream.range(0, 40_000).forEach(_ -> world.spawn());
    history.recordFrame(true);
    assertThatThrownBy(history::restorePreviousFrame)
        .hasMessageContaining("one snapshot needs 2 MiB, and the limit is 1 MiB");
  }
}
