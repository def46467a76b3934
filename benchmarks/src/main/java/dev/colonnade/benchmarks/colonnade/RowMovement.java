package dev.colonnade.benchmarks.colonnade;

import dev.colonnade.benchmarks.colonnade.component.PositionRef;
import dev.colonnade.benchmarks.colonnade.component.VelocityView;
import dev.colonnade.benchmarks.workload.ClassCopies;
import dev.colonnade.ecs.Time;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.Run;

/** The movement system, per row. */
@Module
public final class RowMovement {
  @Run
  void updatePosition(PositionRef position, VelocityView velocity, Time time) {
    position.x(position.x() + velocity.dx() * time.delta());
    position.y(position.y() + velocity.dy() * time.delta());
  }

  /** Lets a {@linkplain ClassCopies copy} of the module be imported. */
  public record Import(World world) implements Runnable {
    @Override
    public void run() {
      RowMovementModule.importInto(world);
    }
  }
}
