package dev.colonnade.benchmarks.peer.artemis;

import static com.artemis.Aspect.all;

import com.artemis.EntitySubscription;
import com.artemis.utils.IntBag;
import dev.colonnade.benchmarks.peer.Components.Burning;
import dev.colonnade.benchmarks.peer.Components.Position;
import dev.colonnade.benchmarks.workload.ReversibleScenario;
import java.util.Arrays;

/** Adds and removes a pooled component through its mapper. */
public final class ArtemisAddRemove extends ArtemisScenario implements ReversibleScenario {
  private final int[] entities;
  private final EntitySubscription burning;
  private long healthSum;

  /** {@code order} lists the spawn indexes in the order in which the entities are changed. */
  public ArtemisAddRemove(int[] order, int tableCount) {
    createWorld();
    burning = getSubscription(all(Position.class, Burning.class));
    int[] spawnedEntities = spawnBodies(order.length);
    addTableTags(spawnedEntities, tableCount);
    entities = Arrays.stream(order).map(i -> spawnedEntities[i]).toArray();
    world.process();
  }

  /** Adds a listener that reads the health of each entity that gains or loses {@code Burning}. */
  public ArtemisAddRemove addObservers() {
    burning.addSubscriptionListener(
        new EntitySubscription.SubscriptionListener() {
          @Override
          public void inserted(IntBag changed) {
            sumHealth(changed);
          }

          @Override
          public void removed(IntBag changed) {
            sumHealth(changed);
          }
        });
    return this;
  }

  private void sumHealth(IntBag changed) {
    for (int i = 0; i < changed.size(); i++) {
      healthSum += healths.get(changed.get(i)).hp;
    }
  }

  @Override
  public void applyChange() {
    for (int entity : entities) {
      burnings.create(entity).initializeFields();
    }
    world.process();
  }

  @Override
  public void revertChange() {
    for (int entity : entities) {
      burnings.remove(entity);
    }
    world.process();
  }

  @Override
  public void runOperation() {
    ReversibleScenario.super.runOperation();
  }

  @Override
  public long computeChecksum() {
    return healthSum
        + streamMatches(all(Position.class, Burning.class))
            .mapToLong(entity -> positions.get(entity).hashFields(burnings.get(entity)))
            .sum();
  }
}
