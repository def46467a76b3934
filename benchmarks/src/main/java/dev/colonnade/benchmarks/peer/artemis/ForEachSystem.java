package dev.colonnade.benchmarks.peer.artemis;

import com.artemis.Aspect;
import com.artemis.BaseEntitySystem;
import com.artemis.utils.IntBag;
import dev.colonnade.benchmarks.workload.ClassCopies;
import java.util.function.IntConsumer;

/**
 * A system over an aspect. Each use is a {@linkplain ClassCopies copy}, so the JIT inlines its one
 * body into its own loop, which is what Artemis's optimising weaver achieves for an iterating
 * system.
 */
public final class ForEachSystem extends BaseEntitySystem {
  private final IntConsumer body;

  public ForEachSystem(Aspect.Builder aspect, IntConsumer body) {
    super(aspect);
    this.body = body;
  }

  @Override
  protected void processSystem() {
    IntBag entities = subscription.getEntities();
    int[] ids = entities.getData();
    IntConsumer action = body;
    for (int i = 0, size = entities.size(); i < size; i++) {
      action.accept(ids[i]);
    }
  }
}
