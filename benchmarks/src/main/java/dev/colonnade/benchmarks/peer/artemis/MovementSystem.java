package dev.colonnade.benchmarks.peer.artemis;

import static com.artemis.Aspect.all;

import com.artemis.BaseEntitySystem;
import com.artemis.ComponentMapper;
import com.artemis.utils.IntBag;
import dev.colonnade.benchmarks.peer.Components.Position;
import dev.colonnade.benchmarks.peer.Components.Velocity;

/** The movement system, with its loop written out as Artemis's optimising weaver would. */
public final class MovementSystem extends BaseEntitySystem {
  public MovementSystem() {
    super(all(Position.class, Velocity.class));
  }

  @SuppressWarnings("NullAway.Init") // Artemis injects it.
  ComponentMapper<Position> positions;

  @SuppressWarnings("NullAway.Init") // Artemis injects it.
  ComponentMapper<Velocity> velocities;

  @Override
  protected void processSystem() {
    IntBag entities = subscription.getEntities();
    int[] ids = entities.getData();
    float delta = world.delta;
    for (int i = 0, size = entities.size(); i < size; i++) {
      positions.get(ids[i]).updatePosition(velocities.get(ids[i]), delta);
    }
  }
}
