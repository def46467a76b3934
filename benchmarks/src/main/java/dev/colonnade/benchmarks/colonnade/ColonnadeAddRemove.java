package dev.colonnade.benchmarks.colonnade;

import static dev.colonnade.benchmarks.workload.Inputs.DT;

import dev.colonnade.benchmarks.colonnade.component.BodyRowQuery;
import dev.colonnade.benchmarks.colonnade.component.Burning;
import dev.colonnade.benchmarks.colonnade.component.BurningBodyQuery;
import dev.colonnade.benchmarks.colonnade.component.BurningLookup;
import dev.colonnade.benchmarks.colonnade.component.Health;
import dev.colonnade.benchmarks.colonnade.component.HealthView;
import dev.colonnade.benchmarks.workload.Digest;
import dev.colonnade.benchmarks.workload.Inputs;
import dev.colonnade.benchmarks.workload.ReversibleScenario;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.OnAdd;
import dev.colonnade.ecs.annotation.OnMatch;
import dev.colonnade.ecs.annotation.OnRemove;
import dev.colonnade.ecs.annotation.OnUnmatch;
import dev.colonnade.ecs.annotation.Phase;
import dev.colonnade.ecs.annotation.Run;
import dev.colonnade.ecs.annotation.With;
import dev.colonnade.ecs.annotation.Without;
import java.util.Arrays;
import java.util.function.LongSupplier;

/** Adding and removing a component through each API. */
public final class ColonnadeAddRemove extends ColonnadeScenario implements ReversibleScenario {
  public enum Api {
    SYSTEM,
    IMMEDIATE,
    QUEUED,
    FOR_EACH,
    LOOKUP,
    WHOLE_TABLE,
    QUEUED_WHOLE_TABLE
  }

  @Module
  static final class Systems {
    @Run(Phase.UPDATE)
    @With(Health.class)
    @Without(Burning.class)
    void addBurning(Entity self) {
      self.set(new Burning(Inputs.HEAT));
    }

    @Run(Phase.POST_UPDATE)
    @With(Burning.class)
    void removeBurning(Entity self) {
      self.remove(Burning.class);
    }
  }

  @Module
  static final class Observers {
    long total;

    @OnAdd(Burning.class)
    void onBurningAdded(HealthView health) {
      total += health.hp();
    }

    @OnRemove(Burning.class)
    void onBurningRemoved(HealthView health) {
      total += health.hp();
    }
  }

  @Module
  static final class MatchObservers {
    long total;

    @OnMatch
    @With(Burning.class)
    void onMatch(HealthView health) {
      total += health.hp();
    }

    @OnUnmatch
    @With(Burning.class)
    void onUnmatch(HealthView health) {
      total += health.hp();
    }
  }

  private final BodyRowQuery bodies = BodyRowQuery.of(world);
  private final BurningBodyQuery burningBodies = BurningBodyQuery.of(world);
  private final BurningLookup burnings = BurningLookup.of(world);
  private final Entity[] entities;
  private final long[] ids;
  private final Api api;
  private LongSupplier observerTotal = () -> 0;

  /** {@code order} lists the spawn indexes in the order in which the entities are changed. */
  public ColonnadeAddRemove(int[] order, int tableCount, Api api) {
    this.api = api;
    Entity[] spawnedEntities = spawnBodies(order.length);
    for (int i = 0; i < spawnedEntities.length; i++) {
      addTableTags(spawnedEntities[i], i, tableCount);
    }
    entities = Arrays.stream(order).mapToObj(i -> spawnedEntities[i]).toArray(Entity[]::new);
    ids = Arrays.stream(entities).mapToLong(Entity::id).toArray();
    ColonnadeAddRemove_SystemsModule.importInto(world);
  }

  /** Adds observers that read the health of each entity that gains or loses {@code Burning}. */
  public ColonnadeAddRemove addObservers() {
    Observers observers = ColonnadeAddRemove_ObserversModule.importInto(world).instance();
    observerTotal = () -> observers.total;
    return this;
  }

  /** Like {@link #addObservers}, with match observers instead of add and remove observers. */
  public ColonnadeAddRemove addMatchObservers() {
    MatchObservers observers = ColonnadeAddRemove_MatchObserversModule.importInto(world).instance();
    observerTotal = () -> observers.total;
    return this;
  }

  @Override
  public void applyChange() {
    switch (api) {
      case SYSTEM -> world.runPhase(Phase.UPDATE, DT);
      case IMMEDIATE -> addBurningToEach();
      case QUEUED -> world.defer(this::addBurningToEach);
      case LOOKUP -> {
        for (long id : ids) {
          burnings.set(id, Inputs.HEAT);
        }
      }
      case WHOLE_TABLE -> bodies.setAll(new Burning(Inputs.HEAT));
      case QUEUED_WHOLE_TABLE -> world.defer(() -> bodies.setAll(new Burning(Inputs.HEAT)));
      case FOR_EACH -> bodies.forEach(row -> row.entity().set(new Burning(Inputs.HEAT)));
    }
  }

  @Override
  public void revertChange() {
    switch (api) {
      case SYSTEM -> world.runPhase(Phase.POST_UPDATE, DT);
      case IMMEDIATE -> removeBurningFromEach();
      case QUEUED -> world.defer(this::removeBurningFromEach);
      case LOOKUP -> {
        for (long id : ids) {
          burnings.remove(id);
        }
      }
      case WHOLE_TABLE -> burningBodies.removeAll(Burning.class);
      case QUEUED_WHOLE_TABLE -> world.defer(() -> burningBodies.removeAll(Burning.class));
      case FOR_EACH -> bodies.forEach(row -> row.entity().remove(Burning.class));
    }
  }

  private void addBurningToEach() {
    for (Entity entity : entities) {
      entity.set(new Burning(Inputs.HEAT));
    }
  }

  private void removeBurningFromEach() {
    for (Entity entity : entities) {
      entity.remove(Burning.class);
    }
  }

  @Override
  public void runOperation() {
    ReversibleScenario.super.runOperation();
  }

  @Override
  public long computeChecksum() {
    return observerTotal.getAsLong()
        + sumRowHashes(
            burningBodies,
            row -> Digest.hashFields(row.position().x(), row.position().y(), row.burning().heat()));
  }
}
