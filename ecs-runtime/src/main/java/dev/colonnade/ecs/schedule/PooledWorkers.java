package dev.colonnade.ecs.schedule;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;

/**
 * The calling thread plus a thread pool. Only {@code WorldBuilder.threads} references this class,
 * because some target platforms have no executors.
 */
public final class PooledWorkers extends Workers {
  /** Idle threads terminate, so a world that is never closed leaks none. They restart on demand. */
  private static final long IDLE_TIMEOUT_SECONDS = 1;

  /** The threads that {@link #close} has to join. */
  private final List<Thread> threads = new CopyOnWriteArrayList<>();

  private final AtomicInteger createdThreadCount = new AtomicInteger();
  private final Semaphore completions = new Semaphore(0);
  private final ThreadPoolExecutor pool;
  private final int threadCount;

  public PooledWorkers(int threadCount) {
    this.threadCount = threadCount;
    this.pool =
        new ThreadPoolExecutor(
            threadCount - 1,
            threadCount - 1,
            IDLE_TIMEOUT_SECONDS,
            TimeUnit.SECONDS,
            new LinkedBlockingQueue<>(),
            this::createThread);
    pool.allowCoreThreadTimeOut(true);
  }

  private Thread createThread(Runnable task) {
    Thread thread = new Thread(task, "colonnade-worker-" + createdThreadCount.incrementAndGet());
    thread.setDaemon(true);
    threads.removeIf(other -> other.getState() == Thread.State.TERMINATED);
    threads.add(thread);
    return thread;
  }

  @Override
  public int getThreadCount() {
    return threadCount;
  }

  @Override
  public void runOnAllWorkers(IntConsumer task) {
    int submittedCount = 0;
    try {
      while (submittedCount < threadCount - 1) {
        int workerIndex = submittedCount + 1;
        pool.execute(() -> {
          try {
            task.accept(workerIndex);
          } finally {
            completions.release();
          }
        });
        submittedCount++;
      }
      task.accept(0);
    } finally {
      completions.acquireUninterruptibly(submittedCount);
    }
  }

  @Override
  public void close() {
    pool.shutdown();
    boolean interrupted = false;
    for (Thread thread : threads) {
      while (thread.isAlive()) {
        try {
          thread.join();
        } catch (InterruptedException _) {
          interrupted = true;
        }
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }
}
