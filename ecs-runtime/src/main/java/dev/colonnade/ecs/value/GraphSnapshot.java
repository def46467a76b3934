package dev.colonnade.ecs.value;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The state of a graph of objects, which {@link GraphRecorder} fills and {@link GraphRestorer}
 * writes back into the same objects. Identities are kept, so aliases stay aliases.
 */
public final class GraphSnapshot {
  final ObjectStates objects = new ObjectStates();

  /** Mutable containers, views, and immutable containers to rebuild, each after its elements. */
  final ContainerStates containers = new ContainerStates();

  final List<@Nullable Object> roots = new ArrayList<>();

  /** Adds a reference held outside the graph. Returns its index in the result of a restore. */
  public int addRoot(@Nullable Object value) {
    roots.add(value);
    return roots.size() - 1;
  }

  public int getRootCount() {
    return roots.size();
  }

  /** Discards the state. The buffers and reusable copies are kept. */
  public void clearState() {
    objects.resetEntries();
    containers.clearContainers();
    roots.clear();
  }
}
