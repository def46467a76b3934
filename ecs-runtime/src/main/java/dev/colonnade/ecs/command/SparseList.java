package dev.colonnade.ecs.command;

import dev.colonnade.ecs.storage.ComponentStorage;
import dev.colonnade.ecs.storage.SparseSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An immutable linked list of sparse components; null is the empty list. Most have one element, for
 * which the set-up of a loop over an array costs more than the work.
 */
record SparseList(ComponentStorage component, SparseSet set, @Nullable SparseList next) {
  /** Returns the sparse ones among {@code components}, in the same order. */
  static @Nullable SparseList of(List<ComponentStorage> components) {
    SparseList list = null;
    for (int index = components.size() - 1; index >= 0; index--) {
      ComponentStorage component = components.get(index);
      if (component.isSparse()) {
        list = new SparseList(component, component.getSparseSet(), list);
      }
    }
    return list;
  }
}
