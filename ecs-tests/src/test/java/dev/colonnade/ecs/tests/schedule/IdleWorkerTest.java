package dev.colonnade.ecs.tests.schedule;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.World;
import dev.colonnade.ecs.tests.fixture.Position;
import dev.colonnade.ecs.tests.fixture.PositionedQuery;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class IdleWorkerTest {
  private static final int THREAD_COUNT = 3;

  private final Set<Thread> threads = ConcurrentHashMap.newKeySet();

  /** Blocks each row until every thread has claimed one. */
  private void awaitAllThreads() {
    threads.add(Thread.currentThread());
    while (threads.size() < THREAD_COUNT && !Thread.currentThread().isInterrupted()) {
      Thread.onSpinWait();
    }
  }

  @Test
  @Timeout(60)
  void idleWorkersTerminateWithoutCloseAndRestartOnDemand() throws InterruptedException {
    try (World world = World.builder().threads(THREAD_COUNT).build()) {
      for (int index = 0; index < 100; index++) {
        world.spawn(new Position(index, 0));
      }
      world.system("wait").parallel().forEach(PositionedQuery.of(world), _ -> awaitAllThreads());
      world.update(0);
      threads.remove(Thread.currentThread());
      assertThat(threads).hasSize(THREAD_COUNT - 1);
      for (Thread worker : threads) {
        worker.join();
      }

      threads.clear();
      world.update(0);
    }
    assertThat(threads)
        .hasSize(THREAD_COUNT)
        .filteredOn(Thread::isAlive)
        .containsExactly(Thread.currentThread());
  }
}
