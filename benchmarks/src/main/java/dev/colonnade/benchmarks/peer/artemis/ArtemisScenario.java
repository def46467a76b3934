package dev.colonnade.benchmarks.peer.artemis;

import static com.artemis.Aspect.all;
import static dev.colonnade.benchmarks.workload.Inputs.DT;

import com.artemis.Archetype;
import com.artemis.ArchetypeBuilder;
import com.artemis.Aspect;
import com.artemis.BaseSystem;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.EntitySubscription;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import com.artemis.utils.IntBag;
import dev.colonnade.benchmarks.peer.Components.Burning;
import dev.colonnade.benchmarks.peer.Components.Health;
import dev.colonnade.benchmarks.peer.Components.Position;
import dev.colonnade.benchmarks.peer.Components.Velocity;
import dev.colonnade.benchmarks.peer.Tag;
import dev.colonnade.benchmarks.workload.ClassCopies;
import dev.colonnade.benchmarks.workload.Inputs;
import dev.colonnade.benchmarks.workload.Scenario;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** An Artemis world with mappers for the common components. */
@SuppressWarnings("NullAway.Init") // Mappers exist only once createWorld() has created the world.
public abstract class ArtemisScenario implements Scenario {
  protected World world;
  protected ComponentMapper<Position> positions;
  protected ComponentMapper<Velocity> velocities;
  protected ComponentMapper<Health> healths;
  ComponentMapper<Burning> burnings;

  private final WorldConfiguration configuration = new WorldConfiguration();
  private int forEachSystemCount;
  private int runOnceSystemCount;
  private int movementSystemCount;

  /** Adds a system that visits each match. */
  protected final void addForEachSystem(Aspect.Builder aspect, IntConsumer body) {
    configuration.setSystem(
        ClassCopies.instantiateCopy(
            ForEachSystem.class, forEachSystemCount++, BaseSystem.class, aspect, body));
  }

  /** Adds a system that runs once per frame. */
  protected final void addRunOnceSystem(Runnable body) {
    configuration.setSystem(
        ClassCopies.instantiateCopy(
            RunOnceSystem.class, runOnceSystemCount++, BaseSystem.class, body));
  }

  final void addMovementSystem() {
    configuration.setSystem(
        ClassCopies.instantiateCopy(MovementSystem.class, movementSystemCount++, BaseSystem.class));
  }

  protected final void updatePosition(int entity) {
    positions.get(entity).updatePosition(velocities.get(entity), world.delta);
  }

  /** Creates the world with the systems added so far, and injects every mapper field. */
  protected final void createWorld() {
    world = new World(configuration);
    world.setDelta(DT);
    world.inject(this);
  }

  protected final Archetype createArchetype(List<Class<? extends Component>> types) {
    ArchetypeBuilder builder = new ArchetypeBuilder();
    types.forEach(builder::add);
    return builder.build(world);
  }

  final Archetype createBodyArchetype() {
    return createArchetype(List.of(Position.class, Velocity.class, Health.class));
  }

  protected final int spawnBody(Archetype archetype, int index, int hp) {
    int entity = world.create(archetype);
    positions.get(entity).initializeFields(index);
    velocities.get(entity).initializeFields(index);
    healths.get(entity).initializeFields(hp);
    return entity;
  }

  protected final int[] spawnBodies(int entityCount) {
    Archetype body = createBodyArchetype();
    return IntStream.range(0, entityCount).map(i -> spawnBody(body, i, Inputs.getHp(i))).toArray();
  }

  final int spawnMover(int index) {
    int entity = world.create();
    positions.create(entity).initializeFields(index);
    velocities.create(entity).initializeFields(index);
    return entity;
  }

  final void addTableTags(int[] entities, int tableCount) {
    for (int tag = 0; tag < Inputs.countTags(tableCount); tag++) {
      ComponentMapper<?> mapper = getTagMapper(tag);
      for (int i = 0; i < entities.length; i++) {
        if (Inputs.hasTag(i, tableCount, tag)) {
          mapper.create(entities[i]);
        }
      }
    }
  }

  final ComponentMapper<?> getTagMapper(int copyIndex) {
    return world.getMapper(ClassCopies.loadCopy(Tag.class, copyIndex, Component.class));
  }

  protected final EntitySubscription getSubscription(Aspect.Builder aspect) {
    return world.getAspectSubscriptionManager().get(aspect);
  }

  protected final IntStream streamMatches(Aspect.Builder aspect) {
    IntBag entities = getSubscription(aspect).getEntities();
    return Arrays.stream(entities.getData(), 0, entities.size());
  }

  final long hashPositions() {
    return streamMatches(all(Position.class))
        .mapToLong(entity -> positions.get(entity).hashFields())
        .sum();
  }

  protected final long hashBodies() {
    return streamMatches(all(Position.class, Velocity.class, Health.class))
        .mapToLong(
            entity -> positions.get(entity).hashFields(velocities.get(entity), healths.get(entity)))
        .sum();
  }

  @Override
  public void runOperation() {
    world.process();
  }

  @Override
  public final void close() {
    world.dispose();
  }
}
