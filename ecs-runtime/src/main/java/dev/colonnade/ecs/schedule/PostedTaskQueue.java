package dev.colonnade.ecs.schedule;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Tasks that any thread posts and that the world's thread runs. */
public final class PostedTaskQueue {
  private final Deque<Runnable> tasks = new ArrayDeque<>();
  private final List<Runnable> closeListeners = new ArrayList<>();

  /** The size of {@link #tasks}, so that a frame without tasks takes no lock. */
  private volatile int pendingCount;

  private boolean closed;

  /** Discards the task if the queue is closed, because the caller cannot know when it closes. */
  public synchronized void postTask(Runnable work) {
    Objects.requireNonNull(work, "work");
    if (!closed) {
      tasks.add(work);
      pendingCount = tasks.size();
    }
  }

  /** Runs the tasks posted before this call. If one throws, the rest remain queued. */
  void runPendingTasks() {
    for (int remainingCount = pendingCount; remainingCount > 0; remainingCount--) {
      Runnable task = pollTask();
      if (task != null) {
        task.run();
      }
    }
  }

  private synchronized @Nullable Runnable pollTask() {
    Runnable task = tasks.poll();
    pendingCount = tasks.size();
    return task;
  }

  /**
   * Runs the listener when the queue closes, or immediately if it is closed. Returns an action that
   * removes the listener.
   */
  public Runnable addCloseListener(Runnable listener) {
    Objects.requireNonNull(listener, "listener");
    synchronized (this) {
      if (!closed) {
        closeListeners.add(listener);
        return () -> removeCloseListener(listener);
      }
    }
    listener.run();
    return () -> {};
  }

  private synchronized void removeCloseListener(Runnable listener) {
    closeListeners.remove(listener);
  }

  /** Runs the listeners outside the lock, because they may wait for a thread that is posting. */
  public void close() {
    List<Runnable> listeners;
    synchronized (this) {
      closed = true;
      tasks.clear();
      listeners = new ArrayList<>(closeListeners);
      closeListeners.clear();
    }
    listeners.forEach(Runnable::run);
  }
}
