package dev.colonnade.ecs.schedule;

import java.util.function.IntConsumer;

/**
 * The threads that run a world's parallel systems. This base class uses only the calling thread.
 */
public class Workers {
  public int getThreadCount() {
    return 1;
  }

  /**
   * Calls the task concurrently, once for each worker index below {@link #getThreadCount}, and
   * waits for all calls to return. Index zero runs on the calling thread. The task must not throw.
   */
  public void runOnAllWorkers(IntConsumer task) {
    task.accept(0);
  }

  public void close() {}
}
