package dev.colonnade.ecs.scope;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The stack of open scopes of one world. While a scope is open, structural changes are queued. When
 * the outermost scope ends it flushes them, runs the deferred tasks, and throws the first
 * exception.
 */
public final class Scope {
  private final DeferredTasks deferredTasks = new DeferredTasks();

  /** By depth, the first exception of each open scope. */
  private @Nullable Throwable[] failures = new Throwable[8];

  private @Nullable Runnable flush;
  private @Nullable ParallelSection parallelSection;
  private boolean isFlushDue;
  private boolean isClosed;
  private int depth;

  /** The number of open scopes and frames, plus one if the world is closed. */
  private int holdCount;

  /** While {@link #holdCount} is positive, the only thread that may change the world, if any. */
  private @Nullable Thread writer;

  /** Sets the action that applies the command buffer. */
  public void setFlush(Runnable flush) {
    this.flush = flush;
  }

  /** Makes the outermost scope flush when it ends. */
  public void requestFlush() {
    isFlushDue = true;
  }

  /** Whether no scope is open, so that changes are immediate. */
  public boolean isIdle() {
    return depth == 0;
  }

  public boolean isClosed() {
    return isClosed;
  }

  public boolean isParallel() {
    return parallelSection != null;
  }

  /** Whether the calling thread may change the world. */
  @SuppressWarnings("ReferenceEquality")
  public boolean isMutable() {
    return holdCount == 0 || writer == Thread.currentThread();
  }

  /** Throws in a parallel system, in a closed world, and while another thread uses the world. */
  public void requireMutable(String operation) {
    if (!isMutable()) {
      throw createImmutableException(operation);
    }
  }

  public IllegalStateException createImmutableException(String operation) {
    if (parallelSection != null) {
      return parallelSection.createWriteException(operation);
    }
    return new IllegalStateException(
        "Cannot "
            + operation
            + (isClosed
                ? ": the world is closed. Create a new world."
                : ": another thread is using the world. Pass the work to world.post(...)."));
  }

  /** As {@link #requireMutable}, and also throws in a scope. */
  public void requireIdle(String operation) {
    requireMutable(operation);
    if (depth != 0) {
      throw new IllegalStateException(
          "Cannot "
              + operation
              + " inside a system, loop, callback or defer. Use world.later(...) to do it once"
              + " that has ended.");
    }
  }

  /** Rejects changes from other threads until the matching {@link #releaseThread}. */
  public void claimThread() {
    if (!isMutable() && !isClosed) {
      throw createImmutableException("run a system, loop, callback or defer");
    }
    // The comparison avoids a reference store, which costs a GC barrier.
    if (holdCount++ == 0 && !isMutable()) {
      writer = Thread.currentThread();
    }
  }

  public void releaseThread() {
    holdCount--;
  }

  /** Runs {@code task} in a scope. In a parallel system it runs in the system's own scope. */
  public void run(Runnable task) {
    if (isParallel()) {
      task.run();
      return;
    }
    enter();
    try {
      task.run();
    } catch (Throwable failure) {
      fail(failure);
    }
    exit();
  }

  /**
   * Opens a scope, for callers that cannot afford a {@link Runnable}. They must pass every
   * exception to {@link #fail}, and then call {@link #exit}.
   */
  public void enter() {
    claimThread();
    if (++depth == failures.length) {
      failures = Arrays.copyOf(failures, depth * 2);
    }
  }

  /** Stores an exception, which the innermost scope throws when it ends. */
  public void fail(Throwable failure) {
    failures[depth] = Failures.merge(failures[depth], failure);
  }

  public void exit() {
    if (depth == 1 && isFlushDue) {
      runFlush();
    }
    Throwable failure = failures[depth];
    if (failure != null) {
      failures[depth] = null;
    }
    releaseThread();
    if (--depth == 0 && deferredTasks.hasWaitingTasks()) {
      failure = deferredTasks.runAll(failure);
    }
    Failures.throwIfPresent(failure);
  }

  private void runFlush() {
    try {
      Objects.requireNonNull(flush).run();
    } catch (Throwable failure) {
      fail(failure);
    }
    isFlushDue = false;
  }

  /** Whether ending the outermost scope now would flush or run a deferred task. */
  public boolean hasPendingWork() {
    return isFlushDue || deferredTasks.hasWaitingTasks();
  }

  /** Runs {@code task} once the outermost scope has flushed, or now if no scope is open. */
  public void runLater(Runnable task) {
    if (parallelSection != null) {
      parallelSection.deferTask(task);
      return;
    }
    if (!isClosed) {
      requireMutable("defer work with later");
    }
    if (depth == 0) {
      task.run();
    } else {
      deferredTasks.add(task);
    }
  }

  public ParallelSection getParallelSection() {
    return Objects.requireNonNull(parallelSection);
  }

  /** Rejects every change until {@link #endParallel}. A scope must be open. */
  public void beginParallel(ParallelSection section) {
    parallelSection = section;
    writer = null;
  }

  public void endParallel() {
    parallelSection = null;
    writer = Thread.currentThread();
  }

  /** Rejects every further change. */
  public void close() {
    isClosed = true;
    holdCount++;
    writer = null;
  }

  /** Applies the queued changes without ending the scope, which must be the outermost one. */
  public void flushChanges() {
    if (isFlushDue) {
      runFlush();
    }
  }
}
