package dev.colonnade.ecs.spi;

import org.jspecify.annotations.Nullable;

/**
 * Assigns each lambda class to one copy of a query's loop, because a call site inlines at most two
 * receiver types. The last copy takes all remaining classes. Every assignment gives the same
 * result, so threads may race here.
 */
final class LoopCopies {
  private static final int CLASSES_PER_COPY = 2;

  private @Nullable Class<?>[] assigned = {};

  int selectCopy(Class<?> actionClass, int copyCount) {
    int lastCopy = copyCount - 1;
    @Nullable Class<?>[] classes = assigned;
    if (classes.length == 0) {
      classes = new Class<?>[lastCopy * CLASSES_PER_COPY];
      assigned = classes;
    }
    for (int index = 0; index < classes.length; index++) {
      if (classes[index] == null) {
        classes[index] = actionClass;
      }
      if (classes[index] == actionClass) {
        return index % lastCopy;
      }
    }
    return lastCopy;
  }
}
