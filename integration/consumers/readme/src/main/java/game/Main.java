package game;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.ModuleHandle;
import dev.colonnade.ecs.World;

public class Main {
  public static void main(String[] args) {
    try (World world = World.create()) {
      ModuleHandle<Physics> physics = PhysicsModule.importInto(world, 10f);
      Entity ball = world.spawn(new Position(0, 10), new Velocity(1, 0));
      world.update(0.5f);
      physics.disable();
      world.update(0.5f); // nothing moves
      System.out.println(ball.get(Position.class)); // Position[x=0.5, y=7.5]
    }
  }
}
