package dev.colonnade.benchmarks.peer.ashley;

import static dev.colonnade.benchmarks.workload.Inputs.DT;

import com.badlogic.ashley.core.Component;
import com.badlogic.ashley.core.ComponentMapper;
import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.core.PooledEngine;
import com.badlogic.ashley.utils.ImmutableArray;
import dev.colonnade.benchmarks.peer.Components.Health;
import dev.colonnade.benchmarks.peer.Components.Position;
import dev.colonnade.benchmarks.peer.Components.Velocity;
import dev.colonnade.benchmarks.workload.Scenario;

/** An Ashley engine with mappers for the common components. */
abstract class AshleyScenario implements Scenario {
  static final ComponentMapper<Position> POSITIONS = ComponentMapper.getFor(Position.class);
  static final ComponentMapper<Velocity> VELOCITIES = ComponentMapper.getFor(Velocity.class);
  static final ComponentMapper<Health> HEALTHS = ComponentMapper.getFor(Health.class);

  /** Entities are costly to construct, so the pool keeps as many as any workload frees. */
  final Engine engine = new PooledEngine(0, Integer.MAX_VALUE, 0, 0);

  final Entity spawnEntity(Component... components) {
    Entity entity = engine.createEntity();
    for (Component component : components) {
      entity.add(component);
    }
    engine.addEntity(entity);
    return entity;
  }

  final Entity spawnMover(int index) {
    return spawnEntity(
        new Position().initializeFields(index), new Velocity().initializeFields(index));
  }

  final Entity spawnBody(int index, int hp) {
    return spawnEntity(
        new Position().initializeFields(index),
        new Velocity().initializeFields(index),
        new Health().initializeFields(hp));
  }

  final long hashPositions() {
    long sum = 0;
    for (Entity entity : engine.getEntities()) {
      sum += POSITIONS.get(entity).hashFields();
    }
    return sum;
  }

  final long hashBodies() {
    long sum = 0;
    for (Entity entity : getBodyFamily()) {
      sum += POSITIONS.get(entity).hashFields(VELOCITIES.get(entity), HEALTHS.get(entity));
    }
    return sum;
  }

  final ImmutableArray<Entity> getBodyFamily() {
    return engine.getEntitiesFor(Family.all(Position.class, Velocity.class, Health.class).get());
  }

  @Override
  public void runOperation() {
    engine.update(DT);
  }
}
