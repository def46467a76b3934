package dev.colonnade.ecs.inspector.executor;

import dev.colonnade.ecs.World;
import dev.colonnade.ecs.inspector.http.HttpException;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;

/**
 * Runs request threads' tasks at the start of the world's frames, within one shared time budget. A
 * task's exception is rethrown to its caller and never reaches the game loop.
 */
public final class WorldExecutor {
  private static final long FRAME_BUDGET_NANOS = TimeUnit.MILLISECONDS.toNanos(1);
  private static final long TIMEOUT_MILLIS = 2000;

  private final World world;
  private final FrameListener listener;
  private final Queue<Runnable> taskQueue = new ConcurrentLinkedQueue<>();
  private final Runnable frameCallback = this::runTasks;
  private final long startNanos = System.nanoTime();
  private volatile boolean stopped;

  /** Confined to the world's thread. */
  private long budgetEndNanos;

  /** The duration of the previous {@code beginFrame}, which is reserved from the budget. */
  private long beginFrameNanos;

  public WorldExecutor(World world, FrameListener listener) {
    this.world = world;
    this.listener = listener;
  }

  public void start() {
    world.post(frameCallback);
  }

  public void stop() {
    stopped = true;
  }

  /** Returns the monotonic clock of deadlines, which also advances while the JVM is suspended. */
  public long getClockMillis() {
    return TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - startNanos);
  }

  private void runTasks() {
    if (stopped) {
      return;
    }
    world.post(frameCallback);
    budgetEndNanos =
        System.nanoTime()
            + FRAME_BUDGET_NANOS
            - beginFrameNanos
            - listener.takeNanosBetweenSystems();
    listener.endFrame();
    for (Runnable task = taskQueue.poll();
        task != null;
        task = hasTime() ? taskQueue.poll() : null) {
      task.run();
    }
    long tasksEndNanos = System.nanoTime();
    listener.beginFrame();
    beginFrameNanos = System.nanoTime() - tasksEndNanos;
  }

  private boolean hasTime() {
    return System.nanoTime() - budgetEndNanos < 0;
  }

  /** Blocks for as many frames as {@code job} needs, and returns its result. */
  public <T> T runJob(Job<T> job) {
    boolean complete = false;
    while (!complete) {
      complete = runTask(() -> job.runSlice(this::hasTime));
    }
    return job.getResult();
  }

  /** Blocks until {@code task} has run. If no frame starts it within the timeout, it never runs. */
  public <T> T runTask(Supplier<T> task) {
    return runTask(task, Long.MAX_VALUE);
  }

  /**
   * As {@link #runTask(Supplier)}, but also rejects the task once {@link #getClockMillis} has
   * passed {@code deadlineMillis}. The client sets that deadline, because a request can wait in the
   * socket buffer of a suspended JVM for any length of time.
   */
  public <T> T runTask(Supplier<T> task, long deadlineMillis) {
    long expiryMillis = Math.min(deadlineMillis, getClockMillis() + TIMEOUT_MILLIS);
    FutureTask<T> future =
        new FutureTask<>(() -> {
          if (getClockMillis() > expiryMillis) {
            throw createTimeoutException();
          }
          return task.get();
        });
    taskQueue.add(future);
    try {
      try {
        return future.get(TIMEOUT_MILLIS, TimeUnit.MILLISECONDS);
      } catch (TimeoutException _) {
        if (taskQueue.remove(future)) {
          throw createTimeoutException();
        }
        return future.get();
      }
    } catch (ExecutionException failure) {
      throw failure.getCause() instanceof RuntimeException cause
          ? cause
          : new IllegalStateException(failure.getCause());
    } catch (InterruptedException _) {
      taskQueue.remove(future);
      Thread.currentThread().interrupt();
      throw new HttpException(HttpException.UNAVAILABLE, "The inspector is closing.");
    }
  }

  private static HttpException createTimeoutException() {
    return new HttpException(
        HttpException.UNAVAILABLE,
        "Not applied: the world was not updating. The inspector requires calls to world.update.");
  }
}
