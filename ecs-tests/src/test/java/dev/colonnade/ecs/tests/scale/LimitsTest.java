package dev.colonnade.ecs.tests.scale;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.SystemHandle;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.tests.fixture.WorldTestBase;
import org.junit.jupiter.api.Test;

class LimitsTest extends WorldTestBase {
  @Test
  void tooManyThreadsAreRejected() {
    assertIllegalArgument(() -> World.builder().threads(1025), "1024");
  }

  @Test
  void anInfiniteChainOfLaterTasksThrows() {
    assertIllegalState(this::scheduleRecursively, "later");
    world.defer(() -> world.later(() -> spawnAt(1)));
    assertThat(collectXValues()).containsExactly(1);
  }

  private void scheduleRecursively() {
    world.defer(() -> world.later(this::scheduleRecursively));
  }

  @Test
  void infinitelyNestedUpdatesThrow() {
    SystemHandle restarter =
        world.system("restarter").run(() -> world.later(() -> world.update(0)));
    assertIllegalState(() -> world.update(0), "later");
    restarter.disable();
    world.system("spawner").run(() -> spawnAt(1));
    world.update(0);
    assertThat(collectXValues()).containsExactly(1);
  }
}
