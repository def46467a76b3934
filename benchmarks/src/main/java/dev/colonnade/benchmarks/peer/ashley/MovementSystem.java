package dev.colonnade.benchmarks.peer.ashley;

import com.badlogic.ashley.core.ComponentMapper;
import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.EntitySystem;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.utils.ImmutableArray;
import dev.colonnade.benchmarks.peer.Components.Position;
import dev.colonnade.benchmarks.peer.Components.Velocity;

/** The movement system, as an indexed loop over the family with static mappers. */
public final class MovementSystem extends EntitySystem {
  private static final ComponentMapper<Position> POSITIONS = ComponentMapper.getFor(Position.class);
  private static final ComponentMapper<Velocity> VELOCITIES =
      ComponentMapper.getFor(Velocity.class);

  private final ImmutableArray<Entity> entities;

  public MovementSystem(Engine engine) {
    entities = engine.getEntitiesFor(Family.all(Position.class, Velocity.class).get());
  }

  @Override
  public void update(float delta) {
    for (int i = 0; i < entities.size(); i++) {
      Entity entity = entities.get(i);
      POSITIONS.get(entity).updatePosition(VELOCITIES.get(entity), delta);
    }
  }
}
