package dev.colonnade.ecs.scope;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The tasks from {@code world.later}, which wait for the outermost scope to end. */
final class DeferredTasks {
  private static final int MAX_NESTING = 200;

  private final List<Runnable> tasks = new ArrayList<>();

  /** The tasks below this index are being run by calls further up the stack. */
  private int runningCount;

  private boolean hasWaitingTasks;
  private int nesting;

  /** True while a nesting beyond the limit unwinds, during which nested tasks are dropped. */
  private boolean isUnwinding;

  void add(Runnable task) {
    tasks.add(task);
    hasWaitingTasks = true;
  }

  boolean hasWaitingTasks() {
    return hasWaitingTasks;
  }

  /** Runs the waiting tasks, and returns {@code earlierFailure} merged with their exceptions. */
  @Nullable Throwable runAll(@Nullable Throwable earlierFailure) {
    Throwable failure = earlierFailure;
    int start = runningCount;
    int end = tasks.size();
    runningCount = end;
    hasWaitingTasks = false;
    if (++nesting > MAX_NESTING) {
      isUnwinding = true;
      failure =
          Failures.merge(
              failure,
              new IllegalStateException(
                  "Work given to world.later keeps causing more of it, "
                      + MAX_NESTING
                      + " deep. Use world.post to wait for the next update."));
    }
    for (int index = start; index < end && !isUnwinding; index++) {
      try {
        tasks.get(index).run();
      } catch (Throwable thrown) {
        failure = Failures.merge(failure, thrown);
      }
      isUnwinding &= nesting > 1;
    }
    nesting--;
    runningCount = start;
    hasWaitingTasks = false;
    while (tasks.size() > start) {
      tasks.remove(tasks.size() - 1);
    }
    return failure;
  }
}
