package dev.colonnade.ecs.schedule;

import dev.colonnade.ecs.annotation.Phase;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The names of a world's phases, in execution order. */
final class PhaseOrder {
  private final List<String> names =
      new ArrayList<>(
          List.of(
              Phase.START,
              Phase.PRE_UPDATE,
              Phase.FIXED_UPDATE,
              Phase.UPDATE,
              Phase.POST_UPDATE,
              Phase.PRE_RENDER,
              Phase.RENDER,
              Phase.POST_RENDER));

  /** Maps each custom phase to its parent: the phase that it was added after. */
  private final Map<String, String> parentByName = new HashMap<>();

  List<String> getNames() {
    return names;
  }

  /** Phases with the same parent run in insertion order. Repeating a call has no effect. */
  void addPhaseAfter(String name, String parent) {
    int index = getIndex(parent, "Cannot add the phase " + name) + 1;
    if (parent.equals(parentByName.get(name))) {
      return;
    }
    if (names.contains(name)) {
      throw new IllegalArgumentException(
          "The phase " + name + " already exists at another position. Choose another name.");
    }
    while (index < names.size() && isInSubtree(names.get(index), parent)) {
      index++;
    }
    names.add(index, name);
    parentByName.put(name, parent);
  }

  boolean isFixed(String name) {
    return isInSubtree(name, Phase.FIXED_UPDATE);
  }

  private boolean isInSubtree(String name, String root) {
    String ancestor = name;
    while (ancestor != null && !ancestor.equals(root)) {
      ancestor = parentByName.get(ancestor);
    }
    return ancestor != null;
  }

  /** Throws if the phase does not exist, with a message that starts with {@code messagePrefix}. */
  int getIndex(String name, String messagePrefix) {
    int index = names.indexOf(name);
    if (index < 0) {
      throw new IllegalArgumentException(
          messagePrefix
              + ": there is no phase "
              + name
              + ". Use one of "
              + names
              + ", or add it with world.addPhaseAfter.");
    }
    return index;
  }
}
